<!-- The end of one channel leaves another's, and a timed one of the same name. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Skill id="grip"><WithBuff buff="stun"><Wait time="10t"/></WithBuff></Skill>
  <UnitType id="fiend" extends="hero" skills="grip"/>
  <Scenario ticks="19">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="fiend" team="2"/>
    <Unit id="c" type="fiend" team="2"/>
    <At tick="0" unit="b"><Cast skill="grip" target="a"/><ApplyBuff buff="stun" target="a" duration="18t"/></At>
    <At tick="4" unit="c"><Cast skill="grip" target="a"/></At>
    <Expect tick="4..9" unit="a" buffs="stun stun stun"/>
    <Expect tick="10..13" unit="a" buffs="stun stun"/>
    <Expect tick="14..17" unit="a" buffs="stun"/>
    <Expect tick="18" unit="a" buffs=""/>
  </Scenario>
</Riposte>
