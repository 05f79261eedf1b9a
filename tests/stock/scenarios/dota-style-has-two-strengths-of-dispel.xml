<!-- A basic dispel takes slows, roots and silences, and a strong one also takes stuns. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Buff id="haste"/>
  <Scenario ticks="3">
    <Unit id="helper" type="hero" team="1"/>
    <Unit id="slow_victim" type="hero" team="1"/>
    <At tick="0" unit="slow_victim"><ApplyBuff buff="slow"/></At>
    <Unit id="root_victim" type="hero" team="1"/>
    <At tick="0" unit="root_victim"><ApplyBuff buff="root"/></At>
    <Unit id="silence_victim" type="hero" team="1"/>
    <At tick="0" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <Unit id="disarm_victim" type="hero" team="1"/>
    <At tick="0" unit="disarm_victim"><ApplyBuff buff="disarm"/></At>
    <Unit id="fear_victim" type="hero" team="1"/>
    <At tick="0" unit="fear_victim"><ApplyBuff buff="fear"/></At>
    <Unit id="sleep_victim" type="hero" team="1"/>
    <At tick="0" unit="sleep_victim"><ApplyBuff buff="sleep"/></At>
    <Unit id="stun_victim" type="hero" team="1"/>
    <At tick="0" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <Unit id="taunt_victim" type="hero" team="1"/>
    <At tick="0" unit="taunt_victim"><ApplyBuff buff="taunt"/></At>
    <Unit id="hex_victim" type="hero" team="1"/>
    <At tick="0" unit="hex_victim"><ApplyBuff buff="hex"/></At>
    <Unit id="knock_up_victim" type="hero" team="1"/>
    <At tick="0" unit="knock_up_victim"><ApplyBuff buff="knock_up"/></At>
    <Unit id="suppression_victim" type="hero" team="1"/>
    <At tick="0" unit="suppression_victim"><ApplyBuff buff="suppression"/></At>
    <Unit id="stasis_victim" type="hero" team="1"/>
    <At tick="0" unit="stasis_victim"><ApplyBuff buff="stasis"/></At>
    <Unit id="poison_victim" type="hero" team="1"/>
    <At tick="0" unit="poison_victim"><ApplyBuff buff="poison"/></At>
    <At tick="1" unit="helper"><ForEach team="ally" includeUntargetable="true"><Run effects="basic_dispel"/></ForEach></At>
    <At tick="2" unit="helper"><ForEach team="ally" includeUntargetable="true"><Run effects="strong_dispel"/></ForEach></At>
    <Expect tick="0" unit="slow_victim" buffs="slow"/>
    <Expect tick="1" unit="slow_victim" buffs=""/>
    <Expect tick="0" unit="root_victim" buffs="root"/>
    <Expect tick="1" unit="root_victim" buffs=""/>
    <Expect tick="0" unit="silence_victim" buffs="silence"/>
    <Expect tick="1" unit="silence_victim" buffs=""/>
    <Expect tick="0" unit="disarm_victim" buffs="disarm"/>
    <Expect tick="1" unit="disarm_victim" buffs=""/>
    <Expect tick="0" unit="fear_victim" buffs="fear"/>
    <Expect tick="1" unit="fear_victim" buffs=""/>
    <Expect tick="0" unit="sleep_victim" buffs="sleep"/>
    <Expect tick="1" unit="sleep_victim" buffs=""/>
    <Expect tick="1" unit="stun_victim" buffs="stun"/>
    <Expect tick="2" unit="stun_victim" buffs=""/>
    <Expect tick="1" unit="taunt_victim" buffs="taunt"/>
    <Expect tick="2" unit="taunt_victim" buffs=""/>
    <Expect tick="1" unit="hex_victim" buffs="hex"/>
    <Expect tick="2" unit="hex_victim" buffs=""/>
    <Expect tick="2" unit="knock_up_victim" buffs="knock_up"/>
    <Expect tick="2" unit="suppression_victim" buffs="suppression"/>
    <Expect tick="2" unit="stasis_victim" buffs="stasis"/>
    <Expect tick="0" unit="poison_victim" buffs="poison"/>
    <Expect tick="1" unit="poison_victim" buffs=""/>

    <!-- An offensive dispel takes buffs, and leaves debuffs. -->
    <Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="foe"><ApplyBuff buff="haste"/><ApplyBuff buff="root"/><Run effects="offensive_dispel"/></At>
    <Expect tick="0" unit="foe" buffs="root"/>
  </Scenario>
</Riposte>
