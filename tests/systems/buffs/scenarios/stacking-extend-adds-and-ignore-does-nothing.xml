<!-- Extend adds the whole duration; ignore leaves the deadline and runs no hook. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="long" duration="10t" stacking="extend"/>
  <Buff id="once" duration="10t" stacking="ignore"><OnRefreshed><AddResource resource="tally" amount="1"/></OnRefreshed></Buff>
  <Scenario ticks="21">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="long"/><ApplyBuff buff="once"/></At>
    <At tick="5" unit="a"><ApplyBuff buff="long"/><ApplyBuff buff="once"/></At>
    <Expect tick="0..9" unit="a" buffs="long once" that="tally == 0"/>
    <Expect tick="10..19" unit="a" buffs="long"/>
    <Expect tick="20" unit="a" buffs=""/>
  </Scenario>
</Riposte>
