<!-- A shot holds its state until an Act in which the next could fall and does not. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="auto" rpm="240" magSize="30" reserve="0" state="Firing"/>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="0..2" unit="a" that="weapon.shots == 1"/>
    <Expect tick="3..4" unit="a" that="weapon.shots == 2"/>
    <Expect tick="5..7" unit="a" that="weapon.shots == 3"/>
    <At tick="6" unit="a"><Release button="fire"/></At>
    <Expect tick="0..7" unit="a" stack="Firing Idle"/>
    <Expect tick="8" unit="a" stack="Idle" that="weapon.shots == 3"/>
    <At tick="0" unit="b"><Hold button="fire"/></At>
    <At tick="1" unit="b"><ApplyBuff buff="stun"/></At>
    <Expect tick="1..5" unit="b" stack="Stunned Idle" that="weapon.shots == 1"/>
    <Expect tick="6..8" unit="b" that="weapon.shots == 2"/>
    <Expect tick="9" unit="b" that="weapon.shots == 3"/>
  </Scenario>
</Riposte>
