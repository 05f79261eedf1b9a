<!-- A stun takes it away, and the time spent stunned banks nothing. -->
<Riposte format="1" tickRate="64">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="900" state="Attacking"/>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="50">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Hold button="fire"/></At>
    <At tick="11" unit="a"><ApplyBuff buff="stun" duration="4t"/></At>
    <At tick="22" unit="a"><ApplyBuff buff="disarm" duration="20t"/></At>
    <Expect tick="0..4" unit="a" stack="Attacking Idle"/>
    <Expect tick="5..9" unit="a" stack="Idle"/>
    <Expect tick="11..14" unit="a" stack="Stunned Idle" that="weapon.shots == 2"/>
    <Expect tick="15..19" unit="a" that="weapon.shots == 3"/>
    <Expect tick="20..41" unit="a" that="weapon.shots == 4"/>
    <Expect tick="42..46" unit="a" that="weapon.shots == 5"/>
    <Expect tick="47" unit="a" that="weapon.shots == 6"/>
  </Scenario>
</Riposte>
