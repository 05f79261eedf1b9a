<!-- Pulse k falls ceil(k x period x tickRate) ticks after the start, even several to a tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="slow" duration="1s"><Every period="0.25s"><Damage amount="1"/></Every></Buff>
  <Buff id="fast" duration="1s"><Every period="40ms"><Damage amount="1"/></Every></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="slow"/><ApplyBuff buff="fast" target="b"/></At>
    <Expect tick="0..2" unit="a" that="health == 1000"/>
    <Expect tick="3..4" unit="a" that="health == 999"/>
    <Expect tick="5..7" unit="a" that="health == 998"/>
    <Expect tick="8..9" unit="a" that="health == 997"/>
    <Expect tick="10..12" unit="a" that="health == 996"/>
    <Expect tick="1" unit="b" that="health == 998"/>
    <Expect tick="2" unit="b" that="health == 995"/>
    <Expect tick="10..12" unit="b" that="health == 975"/>
  </Scenario>
</Riposte>
