<!-- Debuffs land but do nothing until the immunity ends, unless they pierce. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Buff id="piercing_root" extends="root" pierce="1"/>
  <Scenario ticks="23">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="foe" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="silence"/><ApplyBuff buff="debuff_immunity" duration="10t"/></At>
    <At tick="2" unit="foe"><ApplyBuff buff="stun" target="a"/><ApplyBuff buff="knock_up" duration="5t" target="a"/><Knockback target="a" distance="100" duration="5t" state="Displaced"/></At>
    <At tick="5" unit="foe"><ApplyBuff buff="piercing_root" target="a"/></At>
    <Expect tick="0..4" unit="a" lacks="Control" that="x == 0 and z == 0"/>
    <Expect tick="5..9" unit="a" has="Root" lacks="Stun Silence"/>
    <Expect tick="10..19" unit="a" has="Stun Silence"/>
    <Expect tick="22" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
