<!-- Two stacks arm a charge that the third attack spends. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="rhythm"><On signal="hit" attacks="only"><ApplyBuff buff="beat"/></On></Buff>
  <Buff id="beat" stacking="stack">
    <OnStacks count="2"><ApplyBuff buff="finisher"/></OnStacks><OnStacks count="3"><RemoveBuff buff="beat"/></OnStacks>
  </Buff>
  <Buff id="finisher"><OnDamage when="dealing" attacks="only" amount="{amount * 5}" charges="1"/></Buff>
  <Skill id="swing"><Hit attack="true"><Damage amount="10"/></Hit></Skill>
  <UnitType id="knight" extends="hero" skills="swing"/>
  <Scenario ticks="6">
    <Unit id="a" type="knight" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="rhythm"/></At>
    <At tick="0" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="4" unit="a"><Cast skill="swing" target="b"/></At>
    <At tick="5" unit="a"><Cast skill="swing" target="b"/></At>
    <Expect tick="1" unit="b" that="health == 980"/>
    <Expect tick="2" unit="b" that="health == 930"/>
    <Expect tick="4" unit="b" that="health == 910"/>
    <Expect tick="5" unit="b" that="health == 860"/>
  </Scenario>
</Riposte>
