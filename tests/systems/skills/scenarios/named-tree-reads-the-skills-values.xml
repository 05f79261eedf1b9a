<!-- A skill names a tree in a BehaviorTree.CPP file, which reads its values at its level. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Include path="common/trees.xml"/>
  <Skill id="volley" tree="Volley" level="2"><Value id="shots" amount="1/2/3"/><Value id="damage" amount="5/7/9"/></Skill>
  <UnitType id="hero" extends="body" skills="volley"/>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="volley" target="b"/></At>
    <Expect tick="3..5" unit="b" that="health == 993"/>
    <Expect tick="6..9" unit="b" that="health == 986"/>
  </Scenario>
</Riposte>
