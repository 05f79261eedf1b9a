<!-- The third stack fires once, and a fourth does not fire again. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="frost" stacking="stack"><OnStacks count="3"><AddResource resource="tally" amount="1"/></OnStacks></Buff>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="frost" stacks="2"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="frost"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="frost"/></At>
    <At tick="3" unit="a"><RemoveBuff buff="frost" stacks="2"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="frost" stacks="5"/></At>
    <Expect tick="0" unit="a" that="tally == 0"/>
    <Expect tick="1..3" unit="a" that="tally == 1"/>
    <Expect tick="3" unit="a" buffs="frost*2"/>
    <Expect tick="4" unit="a" that="tally == 2"/>
  </Scenario>
</Riposte>
