<!-- A press that cannot fire yet is kept through t + fireBuffer, and fires once. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Weapon id="gun" fireMode="semi" rpm="120" magSize="30" reserve="0" fireBuffer="2t" state="Firing"/>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <Unit id="f" type="hero" team="6"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="2" unit="a"><Press button="fire"/></At>
    <Expect tick="0..12" unit="a" that="weapon.shots == 1"/>
    <At tick="0" unit="b"><Press button="fire"/></At>
    <At tick="3" unit="b"><Press button="fire"/></At>
    <At tick="4" unit="b"><Press button="fire"/></At>
    <Expect tick="0..4" unit="b" that="weapon.shots == 1"/>
    <Expect tick="5..12" unit="b" that="weapon.shots == 2"/>
    <At tick="0" unit="c"><Hold button="fire"/></At>
    <At tick="7" unit="c"><Hold button="fire"/></At>
    <Expect tick="0..12" unit="c" that="weapon.shots == 1"/>
    <At tick="0" unit="d"><ApplyBuff buff="stun"/></At>
    <At tick="3" unit="d"><Press button="fire"/></At>
    <Expect tick="4" unit="d" that="weapon.shots == 0"/>
    <Expect tick="5..12" unit="d" that="weapon.shots == 1"/>
    <At tick="0" unit="e"><Hold button="fire"/></At>
    <At tick="6" unit="e"><Release button="fire"/><Hold button="fire"/></At>
    <Expect tick="6..12" unit="e" that="weapon.shots == 2"/>
    <At tick="0" unit="f"><Hold button="fire"/><Release button="fire"/></At>
    <Expect tick="0..12" unit="f" that="weapon.shots == 1"/>
  </Scenario>
</Riposte>
