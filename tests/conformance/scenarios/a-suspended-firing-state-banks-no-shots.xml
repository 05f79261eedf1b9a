<!-- A shot needs its state to be active, and time spent suspended banks nothing. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="300" magSize="30" state="Waiting"/>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..5" unit="a" that="weapon.shots == 1"/>
    <Expect tick="6..7" unit="a" that="weapon.shots == 2"/>
    <Expect tick="8" unit="a" that="weapon.shots == 3"/>
    <At tick="0" unit="b"><ApplyBuff buff="stun"/><Hold button="fire"/></At>
    <Expect tick="0..4" unit="b" stack="Stunned Idle" that="weapon.shots == 0"/>
    <Expect tick="5..6" unit="b" that="weapon.shots == 1"/>
  </Scenario>
</Riposte>
