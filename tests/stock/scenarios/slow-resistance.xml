<!-- Slow resistance takes a share off the strongest slow, and follows changes while that lasts. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Include path="../../../configs/stock/slow-resistance.xml"/>
  <Buff id="steady" stacking="stack"><Modifier attribute="slowResist" add="0.5"/></Buff>
  <Buff id="haste"><Modifier attribute="moveSpeed" percent="10"/></Buff>
  <Buff id="frost" extends="slow" duration="5s"/>
  <UnitType id="hero" base="Idle"><Base attribute="moveSpeed" value="400"/></UnitType>

  <Scenario id="the-strongest-slow-is-weakened" ticks="12">
    <Unit id="a" type="hero" team="1"/><Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="foe"><ApplyBuff target="a" buff="frost"/><ApplyBuff target="a" buff="slow" amount="60"/></At>
    <Expect tick="0" unit="a" that="moveSpeed == 160"/>
    <At tick="1" unit="a"><ApplyBuff buff="steady"/></At>
    <Expect tick="1" unit="a" that="moveSpeed == 280"/>
    <At tick="2" unit="a"><ApplyBuff buff="steady"/></At>
    <Expect tick="2..9" unit="a" that="moveSpeed == 340"/>
    <Expect tick="10" unit="a" that="moveSpeed == 370"/>
    <At tick="11" unit="a"><ApplyBuff buff="haste"/></At>
    <Expect tick="11" unit="a" that="moveSpeed == 410"/>
  </Scenario>
  <Scenario id="a-dormant-or-ended-slow-gives-nothing-back" ticks="8">
    <Unit id="a" type="hero" team="1" buffs="steady"/><Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="foe"><ApplyBuff target="a" buff="frost"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="debuff_immunity" duration="2t"/></At>
    <Expect tick="1..2" unit="a" that="moveSpeed == 400"/>
    <Expect tick="3" unit="a" that="moveSpeed == 340"/>
    <At tick="4" unit="foe"><Damage target="a" amount="100"/></At>
    <At tick="6" unit="foe"><Revive target="a"/></At>
    <Expect tick="7" unit="a" that="alive and moveSpeed == 400"/>
  </Scenario>
</Riposte>
