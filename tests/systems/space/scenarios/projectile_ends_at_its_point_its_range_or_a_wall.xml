<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Wall x1="100" y1="-1000" x2="100" y2="1000"/>
  <Projectile id="bomb" speed="900" range="300" toPoint="true">
    <OnEnd><ForEach radius="20" team="enemy"><Damage amount="10"/></ForEach></OnEnd>
  </Projectile>
  <Scenario ticks="20">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="near" type="dot" team="2" x="-100" y="10"/>
    <Unit id="end" type="dot" team="2" x="-300" y="10"/>
    <Unit id="front" type="dot" team="2" x="95" y="10"/>
    <Unit id="back" type="dot" team="2" x="150"/>
    <At tick="0" unit="a">
      <Launch projectile="bomb" x="-100"/>
      <Launch projectile="bomb" x="-1000"/>
      <Launch projectile="bomb" x="150"/>
    </At>
    <Expect tick="3" unit="near" that="health == 1000"/>
    <Expect tick="4" unit="near" that="health == 990 and front.health == 990"/>
    <Expect tick="10..19" unit="end" that="health == 990 and near.health == 990 and back.health == 1000"/>
  </Scenario>
</Riposte>
