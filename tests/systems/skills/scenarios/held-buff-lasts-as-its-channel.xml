<!-- A held buff goes with its channel, however that ends; a required one takes the channel with it. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="grip" kind="debuff"/>
  <Skill id="hold">
    <WithState state="Casting"><WithBuff buff="grip" required="true"><Wait time="10t"/></WithBuff></WithState>
  </Skill>
  <UnitType id="hero" extends="body" skills="hold"/>
  <Scenario ticks="40">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="hold" target="b"/></At>
    <Expect tick="0..9" unit="b" buffs="grip"/>
    <Expect tick="10..11" unit="b" buffs=""/>
    <At tick="12" unit="a"><Cast skill="hold" target="b"/></At>
    <At tick="15" unit="a"><ApplyBuff buff="stun"/></At>
    <Expect tick="12..14" unit="b" buffs="grip"/>
    <Expect tick="15..24" unit="b" buffs=""/>
    <At tick="25" unit="a"><Cast skill="hold" target="b"/></At>
    <At tick="28" unit="b"><Purge/></At>
    <Expect tick="25..27" unit="a" current="Casting"/>
    <Expect tick="28..39" unit="a" current="Idle"/>
  </Scenario>
</Riposte>
