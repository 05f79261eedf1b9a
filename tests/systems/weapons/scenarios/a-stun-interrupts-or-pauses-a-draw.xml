<!-- A cancelled draw starts over, and a suspended one stands still. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" equipTime="10t" equipState="PatientDrawing"/>
  <Weapon id="side" rpm="600" equipTime="10t" equipState="Drawing"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="side"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="stun" duration="10t"/></At>
    <At tick="30" unit="a"><Equip weapon="gun"/></At>
    <At tick="34" unit="a"><ApplyBuff buff="stun" duration="10t"/></At>
    <Expect tick="4..13" unit="a" weapon="side" phase="holstered"/>
    <Expect tick="14..23" unit="a" phase="equipping" current="Drawing"/>
    <Expect tick="24" unit="a" phase="ready" stack="Idle"/>
    <Expect tick="34..43" unit="a" stack="Stunned (PatientDrawing) Idle"/>
    <Expect tick="30..49" unit="a" phase="equipping"/>
    <Expect tick="50" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
