<!-- Charges return one after another, and the interval keeps casts apart. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="dart" charges="2" cooldown="10t" interval="3t"><Damage amount="1"/></Skill>
  <UnitType id="hero" extends="body" skills="dart"/>
  <Scenario ticks="22">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="dart" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="dart" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="dart" target="b"/></At>
    <At tick="9" unit="a"><Cast skill="dart" target="b"/></At>
    <Expect tick="3..21" unit="b" that="health == 998"/>
    <Expect tick="0..2" unit="a" that="charges(dart) == 1"/>
    <Expect tick="3..9" unit="a" that="charges(dart) == 0"/>
    <Expect tick="10..19" unit="a" that="charges(dart) == 1"/>
    <Expect tick="20..21" unit="a" that="charges(dart) == 2"/>
  </Scenario>
</Riposte>
