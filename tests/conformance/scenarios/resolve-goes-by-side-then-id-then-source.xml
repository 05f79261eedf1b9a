<!-- A target takes its allies' effects first, then its enemies' in code point order of the skill's id. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="apple"><Heal amount="100"/></Skill>
  <Skill id="Zebra"><Damage amount="100"/></Skill>
  <Skill id="éclair"><Damage amount="100"/></Skill>
  <Skill id="both"><Sequence><Damage amount="100"/><Heal amount="30"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="apple Zebra éclair both">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="1"/>
    <Unit id="t" type="hero" team="2"/>
    <Unit id="ally" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="apple" target="t"/></At>
    <At tick="0" unit="b"><Cast skill="Zebra" target="t"/></At>
    <Expect tick="0" unit="t" that="health == 1000"/>
    <At tick="1" unit="a"><Cast skill="éclair" target="t"/></At>
    <At tick="1" unit="b"><Cast skill="apple" target="t"/></At>
    <Expect tick="1" unit="t" that="health == 900"/>
    <At tick="2" unit="t"><Heal amount="100"/></At>
    <At tick="2" unit="a"><Cast skill="Zebra" target="t"/></At>
    <At tick="2" unit="ally"><Cast skill="apple" target="t"/></At>
    <Expect tick="2" unit="t" that="health == 900"/>
    <At tick="3" unit="t"><Heal amount="100"/></At>
    <At tick="3" unit="a"><Cast skill="both" target="t"/></At>
    <Expect tick="3" unit="t" that="health == 930"/>
  </Scenario>
</Riposte>
