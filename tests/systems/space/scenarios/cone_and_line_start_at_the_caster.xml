<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="2">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="ahead" type="dot" team="2" x="100" y="10"/>
    <Unit id="wide" type="dot" team="2" x="100" y="101"/>
    <Unit id="brushed" type="hero" team="2" x="100" y="120"/>
    <Unit id="behind" type="dot" team="2" x="-5"/>
    <Unit id="far" type="dot" team="2" x="301"/>
    <At tick="0" unit="a">
      <ForEach shape="cone" x="1" radius="300" angle="90" team="enemy"><Damage amount="10"/></ForEach>
    </At>
    <Expect tick="0" unit="ahead" that="health == 990 and brushed.health == 990"/>
    <Expect tick="0" unit="wide" that="health == 1000 and behind.health == 1000 and far.health == 1000"/>
    <At tick="1" unit="a">
      <ForEach shape="line" x="1" length="400" width="20" team="enemy"><Damage amount="10"/></ForEach>
    </At>
    <Expect tick="1" unit="ahead" that="health == 980 and far.health == 990"/>
    <Expect tick="1" unit="brushed" that="health == 990 and behind.health == 1000"/>
  </Scenario>
</Riposte>
