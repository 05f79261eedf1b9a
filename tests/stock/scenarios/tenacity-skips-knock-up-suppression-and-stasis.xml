<!-- 50% tenacity halves every other kind. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="21">
    <Unit id="slow_victim" type="hero" team="1"/>
    <At tick="0" unit="slow_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="slow"/></At>
    <Expect tick="9" unit="slow_victim" has="Control"/>
    <Expect tick="10" unit="slow_victim" buffs="grit"/>
    <Unit id="root_victim" type="hero" team="1"/>
    <At tick="0" unit="root_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="root"/></At>
    <Expect tick="9" unit="root_victim" has="Control"/>
    <Expect tick="10" unit="root_victim" buffs="grit"/>
    <Unit id="silence_victim" type="hero" team="1"/>
    <At tick="0" unit="silence_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="silence"/></At>
    <Expect tick="9" unit="silence_victim" has="Control"/>
    <Expect tick="10" unit="silence_victim" buffs="grit"/>
    <Unit id="disarm_victim" type="hero" team="1"/>
    <At tick="0" unit="disarm_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="disarm"/></At>
    <Expect tick="9" unit="disarm_victim" has="Control"/>
    <Expect tick="10" unit="disarm_victim" buffs="grit"/>
    <Unit id="fear_victim" type="hero" team="1"/>
    <At tick="0" unit="fear_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="fear"/></At>
    <Expect tick="9" unit="fear_victim" has="Control"/>
    <Expect tick="10" unit="fear_victim" buffs="grit"/>
    <Unit id="sleep_victim" type="hero" team="1"/>
    <At tick="0" unit="sleep_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="sleep"/></At>
    <Expect tick="9" unit="sleep_victim" has="Control"/>
    <Expect tick="10" unit="sleep_victim" buffs="grit"/>
    <Unit id="stun_victim" type="hero" team="1"/>
    <At tick="0" unit="stun_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="stun"/></At>
    <Expect tick="9" unit="stun_victim" has="Control"/>
    <Expect tick="10" unit="stun_victim" buffs="grit"/>
    <Unit id="taunt_victim" type="hero" team="1"/>
    <At tick="0" unit="taunt_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="taunt"/></At>
    <Expect tick="9" unit="taunt_victim" has="Control"/>
    <Expect tick="10" unit="taunt_victim" buffs="grit"/>
    <Unit id="hex_victim" type="hero" team="1"/>
    <At tick="0" unit="hex_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="hex"/></At>
    <Expect tick="9" unit="hex_victim" has="Control"/>
    <Expect tick="10" unit="hex_victim" buffs="grit"/>
    <Unit id="knock_up_victim" type="hero" team="1"/>
    <At tick="0" unit="knock_up_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="knock_up"/></At>
    <Expect tick="19" unit="knock_up_victim" has="Control"/>
    <Expect tick="20" unit="knock_up_victim" buffs="grit"/>
    <Unit id="suppression_victim" type="hero" team="1"/>
    <At tick="0" unit="suppression_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="suppression"/></At>
    <Expect tick="19" unit="suppression_victim" has="Control"/>
    <Expect tick="20" unit="suppression_victim" buffs="grit"/>
    <Unit id="stasis_victim" type="hero" team="1"/>
    <At tick="0" unit="stasis_victim"><ApplyBuff buff="grit"/><ApplyBuff buff="stasis"/></At>
    <Expect tick="19" unit="stasis_victim" has="Control"/>
    <Expect tick="20" unit="stasis_victim" buffs="grit"/>
  </Scenario>
</Riposte>
