<!-- Tenacity scales the duration in ticks when the buff is applied, rounding up. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="daze" kind="debuff" duration="10t" tenacity="true"/>
  <Buff id="firm"><Modifier attribute="tenacity" add="0.39"/></Buff>
  <Buff id="rock"><Modifier attribute="tenacity" add="5"/></Buff>
  <Buff id="frail"><Modifier attribute="tenacity" add="-0.5"/></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="16">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <At tick="0" unit="a"><ApplyBuff buff="firm"/><ApplyBuff buff="daze"/><RemoveBuff buff="firm"/></At>
    <Expect tick="6" unit="a" buffs="daze"/>
    <Expect tick="7" unit="a" buffs=""/>
    <At tick="0" unit="b"><ApplyBuff buff="rock"/><ApplyBuff buff="daze"/><ApplyBuff buff="stun"/></At>
    <Expect tick="0" unit="b" buffs="rock daze stun" that="tenacity == 1"/>
    <Expect tick="1..4" unit="b" buffs="rock stun"/>
    <At tick="0" unit="c"><ApplyBuff buff="frail"/><ApplyBuff buff="daze"/></At>
    <Expect tick="14" unit="c" buffs="frail daze"/>
    <Expect tick="15" unit="c" buffs="frail"/>
    <At tick="0" unit="d"><ApplyBuff buff="firm"/><ApplyBuff buff="daze" duration="5t"/></At>
    <Expect tick="3" unit="d" buffs="firm daze"/>
    <Expect tick="4" unit="d" buffs="firm"/>
  </Scenario>
</Riposte>
