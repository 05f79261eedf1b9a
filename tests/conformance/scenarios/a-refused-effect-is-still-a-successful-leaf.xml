<!-- An effect succeeds as a leaf even if its target refuses it, and Repeat runs an instant child once a tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="wall"><Immunity/></Buff>
  <Skill id="try"><Sequence><ApplyBuff buff="stun"/><Repeat num_cycles="3"><Damage amount="1"/></Repeat><Damage amount="10"/></Sequence></Skill>
  <Skill id="now"><Sequence><Wait time="0s"/><Damage amount="1"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="try now">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="wall"/><Cast skill="try"/></At>
    <Expect tick="0" unit="a" buffs="wall" that="health == 999"/>
    <Expect tick="1" unit="a" that="health == 998"/>
    <Expect tick="2..4" unit="a" that="health == 987"/>
    <At tick="0" unit="b"><Cast skill="now"/></At>
    <Expect tick="0" unit="b" that="health == 999"/>
  </Scenario>
</Riposte>
