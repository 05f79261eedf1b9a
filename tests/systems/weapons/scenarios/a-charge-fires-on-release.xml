<!-- Its effects read the charge. Too short a charge, or a stun, fires nothing. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" fireMode="charge" cycle="10t" state="Attacking">
    <Charge time="20t" min="5t"/>
    <Shot><Damage amount="{100 * amount}"/></Shot>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="110">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="4" unit="a"><Release button="fire"/></At>
    <At tick="10" unit="a"><Hold button="fire"/></At>
    <At tick="20" unit="a"><Release button="fire"/></At>
    <At tick="25" unit="a"><Hold button="fire"/></At>
    <At tick="80" unit="a"><Release button="fire"/></At>
    <At tick="90" unit="a"><Hold button="fire"/></At>
    <At tick="100" unit="a"><ApplyBuff buff="stun"/><Release button="fire"/></At>
    <Expect tick="0..19" unit="b" that="health == 1000"/>
    <Expect tick="20..79" unit="b" that="health == 950"/>
    <Expect tick="30..79" unit="a" current="Attacking" that="weapon.windingUp"/>
    <Expect tick="80..109" unit="b" that="health == 850"/>
  </Scenario>
</Riposte>
