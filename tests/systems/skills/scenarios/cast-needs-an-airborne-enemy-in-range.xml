<!-- The filter, the condition and the range each refuse a cast. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <State id="Flying" flags="Airborne" priority="70"/>
  <Skill id="finish" aim="unit" range="150" if="target.health &lt; target.maxHealth">
    <Target team="enemy" has="Airborne"/>
    <Damage amount="100"/>
  </Skill>
  <UnitType id="hero" extends="body" skills="finish"/>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="150"/>
    <Unit id="far" type="hero" team="2" x="151"/>
    <Unit id="whole" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage amount="1"/></At>
    <At tick="0" unit="far"><Damage amount="1"/><PushState state="Flying"/></At>
    <At tick="0" unit="whole"><PushState state="Flying"/></At>
    <At tick="1" unit="a"><Cast skill="finish" target="b"/><Cast skill="finish" target="far"/><Cast skill="finish" target="whole"/><Cast skill="finish"/></At>
    <Expect tick="1..2" unit="a" that="ready(finish) and not canCast(finish, b) and health == 1000 and castRange(finish) == 150"/>
    <Expect tick="1..2" unit="b" that="health == 999"/>
    <Expect tick="1..4" unit="far" that="health == 999"/>
    <Expect tick="1..4" unit="whole" that="health == 1000"/>
    <At tick="3" unit="b"><PushState state="Flying"/></At>
    <At tick="3" unit="a"><Cast skill="finish" target="b"/></At>
    <Expect tick="3" unit="b" that="health == 899"/>
  </Scenario>
</Riposte>
