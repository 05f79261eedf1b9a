<!-- It does not trigger itself. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="flurry"><On signal="hit" attacks="only" charges="4"><Hit target="other" attack="true"><Damage amount="10"/></Hit></On></Buff>
  <Skill id="swing"><Hit attack="true"><Damage amount="10"/></Hit></Skill>
  <UnitType id="knight" extends="hero" skills="swing"/>
  <Scenario ticks="5">
    <Unit id="a" type="knight" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="flurry"/></At>
    <At tick="0" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="4" unit="a"><Cast skill="swing" target="b"/></At>
    <Expect tick="0" unit="b" that="health == 980"/>
    <Expect tick="2" unit="a" buffs="flurry" that="b.health == 940"/>
    <Expect tick="3" unit="a" buffs="" that="b.health == 920"/>
    <Expect tick="4" unit="b" that="health == 910"/>
  </Scenario>
</Riposte>
