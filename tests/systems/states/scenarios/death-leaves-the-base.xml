<!-- Two units that kill each other on one tick both die, and keep only their base states. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Skill id="slay"><Damage amount="100"/></Skill>
  <UnitType id="mage" base="Idle" skills="slay"/>
  <Scenario ticks="2">
    <Unit id="a" type="mage" team="1"/>
    <Unit id="b" type="mage" team="2"/>
    <At tick="0" unit="a"><PushState state="Rooted"/><Cast skill="slay" target="b"/></At>
    <At tick="0" unit="b"><Cast skill="slay" target="a"/></At>
    <At tick="1" unit="a"><PushState state="Dashing"/><Heal amount="5"/></At>
    <Expect tick="0..1" unit="a" stack="Idle" that="health == 0 and not alive"/>
    <Expect tick="0" unit="b" that="not alive"/>
  </Scenario>
</Riposte>
