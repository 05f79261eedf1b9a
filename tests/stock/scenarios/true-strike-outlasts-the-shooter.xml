<!-- The victim's triggers read a shooter that has despawned as it last was. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/sandbox.xml"/>
  <Projectile id="arrow" speed="1000" homing="true"><OnHit><Damage amount="100"/></OnHit></Projectile>
  <Weapon id="bow" cycle="9s" range="900"><Shot projectile="arrow"/></Weapon>
  <UnitType id="archer" extends="hero" weapons="bow"/>
  <UnitType id="ghost" extends="hero"><Base attribute="evasion" value="1"/></UnitType>
  <Scenario ticks="9">
    <Unit id="sure" type="archer" team="1" buffs="true_strike"/>
    <Unit id="plain" type="archer" team="1"/>
    <Unit id="ghost" type="ghost" team="2" x="500"/>
    <At tick="0" unit="sure"><Attack target="ghost"/></At>
    <At tick="0" unit="plain"><Attack target="ghost"/></At>
    <At tick="2" unit="ghost"><Despawn target="sure"/><Despawn target="plain"/></At>
    <Expect tick="2" unit="ghost" that="health == 1000"/>
    <Expect tick="8" unit="ghost" that="health == 900"/>
  </Scenario>
</Riposte>
