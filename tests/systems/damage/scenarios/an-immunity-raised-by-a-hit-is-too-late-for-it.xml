<!-- The hit was judged before its damage set the trigger off. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="ward"><Immunity/></Buff>
  <Buff id="reflex"><On signal="damageTaken"><ApplyBuff buff="ward"/></On></Buff>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="b"><ApplyBuff buff="reflex"/></At>
    <At tick="0" unit="a"><Hit target="b"><Damage amount="10"/><ApplyBuff buff="stun"/></Hit></At>
    <Expect tick="0" unit="b" buffs="reflex ward stun"/>
  </Scenario>
</Riposte>
