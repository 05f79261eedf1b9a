<!-- Two shares of current health in one wave are both shares of what it was. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Skill id="halve"><Damage amount="{target.health * 0.4}"/></Skill>
  <UnitType id="mage" base="Idle" skills="halve"/>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="m" type="mage" team="2"/>
    <Unit id="n" type="mage" team="2"/>
    <At tick="0" unit="m"><Cast skill="halve" target="a"/></At>
    <At tick="0" unit="n"><Cast skill="halve" target="a"/></At>
    <Expect tick="0" unit="a" that="health == 20"/>
  </Scenario>
</Riposte>
