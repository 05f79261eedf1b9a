<!-- Refreshing or extending never gives an endless buff a deadline, and an endless application removes one. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="fresh"/>
  <Buff id="long" stacking="extend"/>
  <Buff id="pile" stacking="stack" maxStacks="2"/>
  <Buff id="once" stacking="ignore"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="fresh"/><ApplyBuff buff="long"/><ApplyBuff buff="pile"/><ApplyBuff buff="once"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="fresh" duration="2t"/><ApplyBuff buff="long" duration="2t"/><ApplyBuff buff="pile" duration="2t"/><ApplyBuff buff="once" duration="2t"/></At>
    <Expect tick="9" unit="a" buffs="fresh long pile*2 once"/>
    <At tick="0" unit="b"><ApplyBuff buff="fresh" duration="2t"/><ApplyBuff buff="long" duration="2t"/><ApplyBuff buff="pile" duration="2t"/><ApplyBuff buff="once" duration="2t"/></At>
    <At tick="1" unit="b"><ApplyBuff buff="fresh"/><ApplyBuff buff="long"/><ApplyBuff buff="pile"/><ApplyBuff buff="pile"/><ApplyBuff buff="once"/></At>
    <Expect tick="2..9" unit="b" buffs="fresh long pile*2"/>
  </Scenario>
</Riposte>
