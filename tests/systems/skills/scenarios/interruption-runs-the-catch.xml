<!-- A TryCatch with catch_on_halt cleans up after an interruption, and not after a cast that finishes. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="charge" state="Casting">
    <TryCatch catch_on_halt="true"><Wait time="4t"/><Damage amount="50"/></TryCatch>
  </Skill>
  <UnitType id="hero" extends="body" skills="charge"/>
  <Scenario ticks="14">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="charge" target="b"/></At>
    <At tick="6" unit="a"><Cast skill="charge" target="b"/></At>
    <At tick="8" unit="a"><InterruptCast/></At>
    <Expect tick="0..7" unit="b" that="health == 1000"/>
    <Expect tick="8..13" unit="b" that="health == 950"/>
    <Expect tick="8" unit="a" stack="Idle"/>
  </Scenario>
</Riposte>
