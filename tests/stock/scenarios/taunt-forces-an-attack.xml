<!-- A taunt breaks a channel and refuses orders. Its victim walks up and attacks, unless it is disarmed. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="23">
    <Unit id="foe" type="hero" team="2" x="300"/>
    <Unit id="a" type="hero" team="1"/>
    <Unit id="disarmed" type="hero" team="1" x="200"/>
    <At tick="0" unit="a"><Cast skill="channel"/></At>
    <At tick="0" unit="disarmed"><ApplyBuff buff="disarm" duration="2s"/></At>
    <At tick="2" unit="foe"><ForEach team="enemy"><ApplyBuff buff="taunt"/></ForEach></At>
    <At tick="4" unit="a"><Move x="-900" y="0"/></At>
    <Expect tick="2..21" unit="a" has="Taunt" lacks="Cast"/>
    <Expect tick="4" unit="a" event="orderRefused" reason="controlled"/>
    <Expect tick="21" unit="a" that="x == 150 and foe.health == 990"/>
    <Expect tick="21" unit="disarmed" has="Taunt" that="weapon.shots == 0"/>
    <At tick="22" unit="a"><Move x="0" y="0"/></At>
    <Expect tick="22" unit="a" stack="Run Idle"/>
  </Scenario>
</Riposte>
