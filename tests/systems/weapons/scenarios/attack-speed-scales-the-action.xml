<!-- A reset starts the next attack at once, and a stun loses one that is winding up. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Action id="swing" frames="30" release="11"/>
  <Weapon id="gun" cycle="40t" action="swing" range="300" state="Attacking"><Shot><Damage amount="10"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><ApplyBuff buff="haste"/><Hold button="fire"/></At>
    <At tick="30" unit="a"><ResetAttack/></At>
    <At tick="52" unit="a"><ApplyBuff buff="stun" duration="5t"/></At>
    <Expect tick="0..4" unit="a" that="weapon.shots == 0"/>
    <Expect tick="5..24" unit="a" that="weapon.shots == 1"/>
    <Expect tick="25..34" unit="a" that="weapon.shots == 2"/>
    <Expect tick="35..61" unit="a" that="weapon.shots == 3"/>
    <Expect tick="62" unit="a" that="weapon.shots == 4"/>
  </Scenario>
</Riposte>
