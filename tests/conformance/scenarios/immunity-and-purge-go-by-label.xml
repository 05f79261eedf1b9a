<!-- Labels include the state's flags; an immunity refuses only debuffs, and a pierce equal to its level passes. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="ward"><Immunity flags="Stun Poison"/></Buff>
  <Buff id="wall"><Immunity level="2"/></Buff>
  <Buff id="tonic" flags="Poison"/>
  <Buff id="plain" kind="debuff"/>
  <Buff id="one" kind="debuff" flags="Poison" pierce="1"/>
  <Buff id="two" kind="debuff" pierce="2" dispel="none"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="ward"/><ApplyBuff buff="stun"/><ApplyBuff buff="tonic"/><ApplyBuff buff="plain"/><ApplyBuff buff="one"/></At>
    <Expect tick="0" unit="a" buffs="ward tonic plain one"/>
    <At tick="1" unit="a"><Purge flags="Poison" kind="any"/></At>
    <Expect tick="1" unit="a" buffs="ward plain"/>
    <At tick="2" unit="a"><Purge kind="buff"/><ApplyBuff buff="stun"/><Purge/></At>
    <Expect tick="2" unit="a" buffs="stun"/>
    <At tick="3" unit="a"><Purge flags="Stun" strength="strong"/></At>
    <Expect tick="3" unit="a" buffs=""/>
    <At tick="0" unit="b"><ApplyBuff buff="stun"/><ApplyBuff buff="wall"/><ApplyBuff buff="plain"/><ApplyBuff buff="one"/><ApplyBuff buff="two"/></At>
    <Expect tick="0" unit="b" buffs="stun wall two"/>
    <At tick="1" unit="b"><Purge kind="any" strength="strong"/></At>
    <Expect tick="1" unit="b" buffs="two"/>
  </Scenario>
</Riposte>
