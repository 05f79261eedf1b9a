<!-- A unit does not see what an earlier slot did to itself in the same pass. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Skill id="mirror"><Damage target="self" amount="{target.health / 2}"/></Skill>
  <UnitType id="mage" base="Idle" skills="mirror"/>
  <Scenario ticks="1">
    <Unit id="a" type="mage" team="1"/>
    <Unit id="b" type="mage" team="2"/>
    <At tick="0" unit="a"><Cast skill="mirror" target="b"/></At>
    <At tick="0" unit="b"><Cast skill="mirror" target="a"/></At>
    <Expect tick="0" unit="a" that="health == 50 and b.health == 50"/>
  </Scenario>
</Riposte>
