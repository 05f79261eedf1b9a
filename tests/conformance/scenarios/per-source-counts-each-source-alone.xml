<!-- With perSource, stacking and its limit look only at one source's instances; RemoveBuff ends them all. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="pile" stacking="stack" maxStacks="2" perSource="true" dispel="none"/>
  <Buff id="dart" stacking="independent" maxStacks="2" perSource="true"/>
  <Buff id="swap" stacking="replace" perSource="true"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="2">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="pile" target="c"/><ApplyBuff buff="pile" target="c"/><ApplyBuff buff="pile" target="c"/><ApplyBuff buff="dart" target="c"/><ApplyBuff buff="dart" target="c"/><ApplyBuff buff="dart" target="c"/><ApplyBuff buff="swap" target="c"/><ApplyBuff buff="swap" target="c"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="pile" target="c"/><ApplyBuff buff="dart" target="c"/><ApplyBuff buff="swap" target="c"/></At>
    <Expect tick="0" unit="c" buffs="pile*2 pile dart dart dart swap swap"/>
    <At tick="1" unit="a"><RemoveBuff buff="pile" target="c"/><RemoveBuff buff="dart" target="c"/></At>
    <Expect tick="1" unit="c" buffs="swap swap"/>
  </Scenario>
</Riposte>
