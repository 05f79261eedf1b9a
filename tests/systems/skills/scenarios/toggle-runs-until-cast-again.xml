<!-- A toggle holds its buff until it is cast again, or its mana runs out. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="blaze"><Every period="2t"><AddResource resource="mana" amount="-100"/></Every></Buff>
  <Skill id="burn" toggle="true"><WithBuff buff="blaze"><WaitUntil that="mana == 0"/></WithBuff></Skill>
  <UnitType id="hero" extends="body" skills="burn"/>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="burn"/></At>
    <At tick="3" unit="a"><Cast skill="burn"/></At>
    <At tick="5" unit="a"><Cast skill="burn"/></At>
    <Expect tick="0..2" unit="a" buffs="blaze"/>
    <Expect tick="3..4" unit="a" buffs="" that="mana == 200"/>
    <Expect tick="5..8" unit="a" buffs="blaze"/>
    <Expect tick="9..11" unit="a" buffs="" that="not casting(burn)"/>
  </Scenario>
</Riposte>
