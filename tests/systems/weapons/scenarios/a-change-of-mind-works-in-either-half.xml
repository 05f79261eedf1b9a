<!-- Another weapon keeps the deadline, the same one is drawn again, and a half-drawn one is put away. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" equipTime="10t" unequipTime="8t"/>
  <Weapon id="third" rpm="600" equipTime="5t" unequipTime="3t"/>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side third"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="50">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Equip weapon="side"/></At>
    <At tick="2" unit="a"><Equip weapon="gun"/></At>
    <At tick="20" unit="a"><Equip weapon="side"/></At>
    <At tick="24" unit="a"><Equip weapon="third"/></At>
    <At tick="30" unit="a"><Equip weapon="side"/></At>
    <Expect tick="2..11" unit="a" weapon="gun" phase="equipping"/>
    <Expect tick="12" unit="a" weapon="gun" phase="ready"/>
    <Expect tick="20..27" unit="a" weapon="gun" phase="unequipping"/>
    <Expect tick="28..29" unit="a" weapon="third" phase="equipping"/>
    <Expect tick="30..32" unit="a" weapon="third" phase="unequipping"/>
    <Expect tick="33..38" unit="a" weapon="side" phase="equipping"/>
    <Expect tick="39" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
