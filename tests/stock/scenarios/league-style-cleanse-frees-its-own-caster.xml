<!-- A skill with no state can be cast under control, unless its refusedBy says otherwise. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/league-style.xml"/>
  <Skill id="break_free" aim="none" whileControlled="true" refusedBy="Suppression Stasis"><Run effects="cleanse"/></Skill>
  <UnitType id="slippery" extends="hero" skills="break_free"/>
  <Scenario ticks="4">
    <Unit id="foe" type="hero" team="2" x="100"/>
    <Unit id="stun_victim" type="slippery" team="1"/>
    <At tick="0" unit="foe"><ApplyBuff buff="stun" target="stun_victim"/></At>
    <At tick="3" unit="stun_victim"><Cast skill="break_free"/></At>
    <Expect tick="2" unit="stun_victim" buffs="stun"/>
    <Expect tick="3" unit="stun_victim" buffs=""/>
    <Unit id="taunt_victim" type="slippery" team="1"/>
    <At tick="0" unit="foe"><ApplyBuff buff="taunt" target="taunt_victim"/></At>
    <At tick="3" unit="taunt_victim"><Cast skill="break_free"/></At>
    <Expect tick="2" unit="taunt_victim" buffs="taunt"/>
    <Expect tick="3" unit="taunt_victim" buffs=""/>
    <Unit id="fear_victim" type="slippery" team="1"/>
    <At tick="0" unit="foe"><ApplyBuff buff="fear" target="fear_victim"/></At>
    <At tick="3" unit="fear_victim"><Cast skill="break_free"/></At>
    <Expect tick="2" unit="fear_victim" buffs="fear"/>
    <Expect tick="3" unit="fear_victim" buffs=""/>
    <Unit id="suppression_victim" type="slippery" team="1"/>
    <At tick="0" unit="foe"><ApplyBuff buff="suppression" target="suppression_victim"/></At>
    <At tick="3" unit="suppression_victim"><Cast skill="break_free"/></At>
    <Expect tick="2" unit="suppression_victim" buffs="suppression"/>
    <Expect tick="3" unit="suppression_victim" buffs="suppression" event="orderRefused"/>
  </Scenario>
</Riposte>
