<!-- What a sheet amends is what expressions read. In each row, a skill's own value takes a column's name first. -->
<Riposte format="2" tickRate="10">
  <Include path="common/rules.xml"/>
  <Skill id="bolt" range="100"><Value id="stun" amount="1/2s"/><Value id="damage" amount="5"/></Skill>
  <Skill id="throw" range="100"><Value id="range" amount="7"/></Skill>
  <Table path="a-sheet-amends-values.csv" of="Skill"/>
  <UnitType id="hero" extends="body" skills="bolt throw"/>
  <Scenario ticks="1">
    <Unit id="a" type="hero" level="2"/>
    <Expect tick="0" unit="a" that="bolt.stun == 3 and bolt.damage == 9 and castRange(bolt) == 50"/>
    <Expect tick="0" unit="a" that="throw.range == 50 and castRange(throw) == 100"/>
  </Scenario>
</Riposte>
