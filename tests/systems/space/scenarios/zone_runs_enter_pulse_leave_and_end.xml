<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Zone id="fire" radius="50" team="enemy" duration="1s" period="10t">
    <OnEnter><Damage amount="1"/></OnEnter>
    <OnPulse><Damage amount="10"/></OnPulse>
    <OnLeave><Damage amount="100"/></OnLeave>
    <OnEnd><Damage amount="5"/></OnEnd>
  </Zone>
  <Scenario ticks="40">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="stays" type="dot" team="2" x="500"/>
    <Unit id="passes" type="dot" team="2" x="350"/>
    <At tick="0" unit="a"><CreateZone zone="fire" x="500"/></At>
    <At tick="0" unit="passes"><Walk x="1000"/></At>
    <Expect tick="0..9" unit="stays" that="health == 999 and inZone(fire)"/>
    <Expect tick="10..19" unit="stays" that="health == 989"/>
    <Expect tick="29" unit="stays" that="health == 979 and a.health == 1000"/>
    <Expect tick="30..39" unit="stays" that="health == 869 and a.health == 995 and not inZone(fire)"/>
    <Expect tick="8" unit="passes" that="health == 1000"/>
    <Expect tick="9" unit="passes" that="health == 999"/>
    <Expect tick="19" unit="passes" that="health == 989"/>
    <Expect tick="20..39" unit="passes" that="health == 889"/>
  </Scenario>
</Riposte>
