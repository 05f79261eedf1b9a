<!-- The last quarter of the buff list is kept for debuffs. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Attribute id="held"/>
  <Buff id="good" stacking="independent"><Modifier attribute="held" add="1"/></Buff>
  <Buff id="bad" kind="debuff" stacking="independent"><Modifier attribute="held" add="100"/></Buff>
  <Skill id="bless"><Repeat num_cycles="30"><ApplyBuff buff="good"/></Repeat></Skill>
  <Skill id="curse"><Repeat num_cycles="40"><ApplyBuff buff="bad"/></Repeat></Skill>
  <UnitType id="hero" base="Idle" skills="bless curse">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="46">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="bless"/></At>
    <At tick="0" unit="b"><Cast skill="curse"/></At>
    <Expect tick="22" unit="a" that="held == 23"/>
    <Expect tick="23..29" unit="a" that="held == 24"/>
    <At tick="30" unit="a"><Cast skill="curse"/></At>
    <Expect tick="37..45" unit="a" that="held == 824"/>
    <Expect tick="45" unit="b" that="held == 3200"/>
  </Scenario>
</Riposte>
