<!-- Expressions that travel with an effect, a duration among them, are read as the wave starts. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="mark" kind="debuff"/>
  <Skill id="hex"><Sequence><Damage amount="500"/><ApplyBuff buff="mark" duration="{target.health / 250}t"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="hex">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="hex" target="b"/></At>
    <Expect tick="4" unit="b" buffs="mark"/>
    <Expect tick="5" unit="b" buffs=""/>
  </Scenario>
</Riposte>
