<!-- A cast or a wind-up keeps a target as far as range + rangeBuffer, and no farther. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Skill id="jab" aim="unit" range="200"><Sequence><Wait time="4t"/><Commit/><Damage amount="1"/></Sequence></Skill>
  <Skill id="poke" extends="jab" rangeBuffer="20"/>
  <Weapon id="club" cycle="9s" windup="4t" range="200"><Shot><Damage amount="10"/></Shot></Weapon>
  <Weapon id="stick" extends="club" rangeBuffer="20"/>
  <UnitType id="usual" base="Idle" skills="jab" weapons="club"/>
  <UnitType id="strict" base="Idle" skills="poke" weapons="stick"/>
  <UnitType id="foe" base="Idle"/>

  <Scenario id="byDefault" ticks="8">
    <Unit id="a" type="usual" team="1"/><Unit id="b" type="usual" team="1"/>
    <Unit id="near" type="foe" team="2" x="100"/><Unit id="far" type="foe" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="jab" target="near"/><Attack target="near"/></At>
    <At tick="0" unit="b"><Cast skill="jab" target="far"/><Attack target="far"/></At>
    <At tick="2" unit="near"><Teleport x="300"/></At>
    <At tick="2" unit="far"><Teleport x="301"/></At>
    <Expect tick="7" unit="a" that="near.health == 89 and far.health == 100"/>
  </Scenario>

  <Scenario id="asWritten" ticks="8">
    <Unit id="a" type="strict" team="1"/><Unit id="b" type="strict" team="1"/>
    <Unit id="near" type="foe" team="2" x="100"/><Unit id="far" type="foe" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="poke" target="near"/><Attack target="near"/></At>
    <At tick="0" unit="b"><Cast skill="poke" target="far"/><Attack target="far"/></At>
    <At tick="2" unit="near"><Teleport x="220"/></At>
    <At tick="2" unit="far"><Teleport x="221"/></At>
    <Expect tick="7" unit="a" that="near.health == 89 and far.health == 100"/>
  </Scenario>
</Riposte>
