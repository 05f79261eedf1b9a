<!-- The button is never released. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" fireMode="charge" cycle="60t">
    <Charge time="20t" fireWhenFull="true"/>
    <Shot><Damage amount="{100 * amount}"/></Shot>
  </Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"/>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <Expect tick="0..19" unit="b" that="health == 1000"/>
    <Expect tick="20..39" unit="b" that="health == 900"/>
  </Scenario>
</Riposte>
