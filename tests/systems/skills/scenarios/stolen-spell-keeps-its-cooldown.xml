<!-- The last spell that an enemy cast is stolen at its level, and stealing it again does not reset it. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="bolt" cooldown="20t"><Damage amount="10/20/30"/></Skill>
  <Skill id="zap"/>
  <Skill id="wand" stealable="false"/>
  <Skill id="steal" aim="unit" if="target.lastCast != none" stealable="false">
    <GrantSkill target="self" skill="{target.lastCast}" level="{target.lastCastLevel}" slot="2"/>
  </Skill>
  <UnitType id="thief" extends="body" skills="steal" skillSlots="2"/>
  <UnitType id="hero" extends="body" skills="bolt zap wand"/>
  <Scenario ticks="31">
    <Unit id="a" type="thief" team="1"/>
    <Unit id="b" type="hero" team="2" level="3"/>
    <Expect tick="0" unit="a" that="not canCast(steal, b)"/>
    <At tick="1" unit="b"><Cast skill="bolt" target="a"/><Cast skill="wand"/></At>
    <At tick="2" unit="a"><Cast skill="steal" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="3..22" unit="b" that="health == 970"/>
    <At tick="4" unit="b"><Cast skill="zap"/></At>
    <At tick="5" unit="a"><Cast skill="steal" target="b"/></At>
    <Expect tick="5" unit="a" that="slotOf(zap) == 2 and slotOf(bolt) == 0"/>
    <At tick="21" unit="b"><Cast skill="bolt" target="a"/></At>
    <At tick="21" unit="a"><Cast skill="steal" target="b"/></At>
    <Expect tick="21..22" unit="a" that="slotOf(bolt) == 2 and not ready(bolt)"/>
    <Expect tick="23" unit="a" that="ready(bolt)"/>
  </Scenario>
</Riposte>
