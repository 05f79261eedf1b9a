<!-- It counts as an attack. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Buff id="leech"><On signal="hit" attacks="only"><Heal amount="5" target="self"/></On></Buff>
  <Projectile id="bolt" speed="600" range="1000"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Weapon id="gun" rpm="60"><Shot projectile="bolt"/></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Damage amount="50"/><ApplyBuff buff="leech"/><Press button="fire"/></At>
    <Expect tick="0..15" unit="a" that="health == 50 and b.health == 1000"/>
    <Expect tick="20..29" unit="a" that="health == 55 and b.health == 990"/>
  </Scenario>
</Riposte>
