<!-- A unit that a buff revives as it dies can attack afterwards. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Weapon id="sword" cycle="1s" windup="0.3s" range="100" state="Attacking"><Shot><Damage amount="50"/></Shot></Weapon>
  <Buff id="second_life" dispel="none"><OnEnded><Revive/></OnEnded></Buff>
  <UnitType id="hero" base="Idle" walkState="Run" weapons="sword"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="80"/>
    <At tick="0" unit="a"><ApplyBuff buff="second_life"/></At>
    <At tick="1" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="3" unit="a"><Attack target="b"/></At>
    <Expect tick="2" unit="a" phase="ready" that="alive and health == 1000"/>
    <Expect tick="11" unit="b" that="health == 950"/>
  </Scenario>
</Riposte>
