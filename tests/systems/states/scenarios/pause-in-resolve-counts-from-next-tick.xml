<!-- A root from an enemy lets the tick count, and a deadline on the first tick of the pause still falls. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="root" kind="debuff" state="Rooted" duration="5t"/>
  <Skill id="snare"><ApplyBuff buff="root"/></Skill>
  <UnitType id="mage" base="Idle" skills="snare"/>
  <Scenario ticks="16">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="m" type="mage" team="3"/>
    <At tick="0" unit="a"><PushState state="Dashing"/></At>
    <At tick="0" unit="b"><PushState state="Dashing"/></At>
    <At tick="8" unit="m"><Cast skill="snare" target="a"/></At>
    <At tick="9" unit="m"><Cast skill="snare" target="b"/></At>
    <Expect tick="8..13" unit="a" stack="(Dashing) Idle Rooted"/>
    <Expect tick="14" unit="a" stack="Dashing Idle"/>
    <Expect tick="15" unit="a" stack="Idle"/>
    <Expect tick="9" unit="b" stack="(Dashing) Idle Rooted"/>
    <Expect tick="10" unit="b" stack="Idle Rooted"/>
  </Scenario>
</Riposte>
