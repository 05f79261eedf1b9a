<!-- At zero health a unit takes no orders, does not act and cannot be healed; effects on the dead do nothing. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="mark" dispel="none"/>
  <Skill id="jab" cost="10"><Damage amount="10"/></Skill>
  <Skill id="slow" state="Casting"><Sequence><Wait time="2t"/><Damage amount="10"/></Sequence></Skill>
  <Skill id="last"><Sequence><Damage amount="1000" target="self"/><Damage amount="10"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="jab slow last">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="mark"/><PushState state="Run"/><Cast skill="slow" target="b"/></At>
    <At tick="2" unit="b"><Damage amount="1000" target="a"/><Heal amount="500" target="a"/></At>
    <At tick="2" unit="a"><Cast skill="jab" target="b"/></At>
    <Expect tick="2..5" unit="a" stack="Idle" buffs="" that="health == 0 and mana == 300"/>
    <At tick="3" unit="b"><Heal amount="500" target="a"/><ApplyBuff buff="stun" target="a"/><PushState state="Run" target="a"/><Cast skill="jab" target="a"/></At>
    <At tick="3" unit="c"><Cast skill="last" target="b"/></At>
    <Expect tick="0..5" unit="b" that="health == 1000 and mana == 300"/>
  </Scenario>
</Riposte>
