<!-- A projectile, a zone, a buff and a fear read a source that has despawned as it last was.
     gone_source_test.cpp plays this through rollbacks, saves and a server. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <State id="Afraid" priority="-1" compel="flee"/>
  <Attribute id="power" default="1"/>
  <Resource id="fromGone"/>
  <Buff id="might"><Modifier attribute="power" add="{amount}"/></Buff>
  <Effects id="harm">
    <If test="source.team == 1 and source.x == -100">
      <Damage amount="{source.power}"/>
      <If test="not source.exists"><AddResource resource="fromGone" amount="1"/></If>
    </If>
  </Effects>
  <Projectile id="late" speed="100" homing="true" readsOwner="impact"><OnHit><Run effects="harm"/></OnHit></Projectile>
  <Projectile id="early" speed="100" homing="true" readsOwner="launch"><OnHit><Damage amount="{power}"/></OnHit></Projectile>
  <Zone id="pit" radius="5" team="enemy" duration="2s" period="1s"><OnPulse><Run effects="harm"/></OnPulse></Zone>
  <Buff id="rot" kind="debuff" duration="2s"><Every period="1s"><Run effects="harm"/></Every></Buff>
  <Buff id="fear" kind="debuff" state="Afraid" duration="2s"/>
  <UnitType id="hero" base="Idle"><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="45" maxUnits="8" maxProjectiles="4" maxZones="2" maxEvents="256">
    <Unit id="feared" type="hero" team="2"/>
    <Unit id="rotting" type="hero" team="2" y="100"/>
    <Unit id="shotLate" type="hero" team="2" x="-100" y="150"/>
    <Unit id="shotEarly" type="hero" team="2" x="-100" y="-150"/>
    <Unit id="inZone" type="hero" team="2" y="-100"/>
    <Unit id="a" type="hero" team="1" x="-100"/>
    <At tick="20" unit="a">
      <ApplyBuff buff="might" amount="4"/>
      <Launch projectile="late" at="shotLate"/><Launch projectile="early" at="shotEarly"/>
      <CreateZone zone="pit" at="inZone"/>
      <ApplyBuff buff="rot" target="rotting"/><ApplyBuff buff="fear" target="feared"/>
    </At>
    <At tick="22" unit="a"><RemoveBuff buff="might"/><ApplyBuff buff="might" amount="6"/></At>
    <At tick="23" unit="a"><Despawn/></At>
    <!-- A newcomer takes the place in the unit table, and is not mistaken for the source. -->
    <At tick="25" unit="inZone"><Summon type="hero" x="900" y="900"/></At>
    <Expect tick="44" unit="feared" that="x == 200 and y == 0"/>
    <Expect tick="44" unit="rotting" that="health == 86 and fromGone == 2"/>
    <Expect tick="44" unit="inZone" that="health == 86 and fromGone == 2"/>
    <Expect tick="44" unit="shotLate" that="health == 93 and fromGone == 1"/>
    <Expect tick="44" unit="shotEarly" that="health == 95"/>
  </Scenario>
</Riposte>
