<!-- Each WithState has an entry of its own, so leaving one does not end the skill that shares its state. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="same" state="Casting"><Sequence><WithState state="Casting"><Wait time="1t"/></WithState><Wait time="2t"/><Damage amount="1"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="same">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Cast skill="same"/></At>
    <Expect tick="0" unit="a" stack="Casting Casting Idle"/>
    <Expect tick="1..2" unit="a" stack="Casting Idle"/>
    <Expect tick="3" unit="a" stack="Idle" that="health == 999"/>
  </Scenario>
</Riposte>
