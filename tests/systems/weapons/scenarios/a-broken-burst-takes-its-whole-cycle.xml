<!-- It does not go on after the stun. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" fireMode="burst" burstGaps="5t" cycle="30t" fireBuffer="20t" state="Attacking"/>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="stun" duration="1t"/></At>
    <At tick="15" unit="a"><Press button="fire"/></At>
    <Expect tick="0..29" unit="a" that="weapon.shots == 1"/>
    <Expect tick="30" unit="a" that="weapon.shots == 2"/>
  </Scenario>
</Riposte>
