<!-- A state never replaces an entry of its own owner. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Focus" flags="Cast" priority="35" replaces="Cast"/>
  <Skill id="beam" state="Casting"><WithState state="Focus"><Wait time="3t"/></WithState></Skill>
  <Skill id="hum" state="Casting"><Sequence><Wait time="2t"/><Damage amount="10"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="beam hum">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="hum" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="beam"/></At>
    <Expect tick="1..3" unit="a" stack="Focus Casting Idle"/>
    <Expect tick="4" unit="a" stack="Idle"/>
    <Expect tick="4" unit="b" that="health == 1000"/>
  </Scenario>
</Riposte>
