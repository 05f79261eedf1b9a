<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Skill id="blink"><Teleport y="900"/></Skill>
  <Skill id="nova"><ForEach at="self" radius="50" team="enemy"><Damage amount="10"/></ForEach></Skill>
  <UnitType id="mage" extends="dot" skills="blink nova"/>
  <Scenario ticks="3">
    <Unit id="first" type="mage" team="1" x="10"/>
    <Unit id="b" type="mage" team="2"/>
    <Unit id="last" type="mage" team="1" x="-10"/>
    <!-- Others are read as the pass began, so the turn order decides nothing. -->
    <At tick="0" unit="first"><Cast skill="blink"/></At>
    <At tick="0" unit="b"><Cast skill="nova"/></At>
    <At tick="0" unit="last"><Cast skill="blink"/></At>
    <Expect tick="0" unit="first" that="health == 990 and y == 900"/>
    <Expect tick="0" unit="last" that="health == 990 and y == 900"/>
    <At tick="2" unit="b"><Cast skill="nova"/></At>
    <Expect tick="2" unit="first" that="health == 990 and last.health == 990"/>
  </Scenario>
</Riposte>
