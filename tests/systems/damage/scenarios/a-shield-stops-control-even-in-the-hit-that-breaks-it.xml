<!-- It bursts when the hit is over, and the next hit stuns. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="black"><Shield amount="50"/><Immunity flags="Stun"/><OnEnded><AddResource resource="tally" amount="1"/></OnEnded></Buff>
  <Skill id="bolt"><Hit><Damage amount="80"/><ApplyBuff buff="stun"/></Hit></Skill>
  <UnitType id="mage" extends="hero" skills="bolt"/>
  <Scenario ticks="3">
    <Unit id="a" type="mage" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><ApplyBuff buff="black"/></At>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="0..1" unit="b" buffs="" that="health == 970 and tally == 1"/>
    <Expect tick="2" unit="b" has="Stun" that="health == 890"/>
  </Scenario>
</Riposte>
