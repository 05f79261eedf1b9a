<!-- A passive is held at its skill's level, while the skill is learnt and in a slot, and returns after death. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="fleet" dispel="none"><Modifier attribute="moveSpeed" add="10/20/30"/></Buff>
  <Skill id="boots" passive="fleet" level="{level - 1}"/>
  <UnitType id="hero" extends="body" skills="boots"/>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Expect tick="0" unit="a" buffs="" that="not ready(boots)"/>
    <At tick="1" unit="a"><SetLevel level="2"/></At>
    <Expect tick="1" unit="a" that="moveSpeed == 10 and not ready(boots)"/>
    <At tick="2" unit="a"><SetSkillLevel skill="boots" level="3"/></At>
    <Expect tick="2" unit="a" buffs="fleet" that="moveSpeed == 30"/>
    <At tick="3" unit="a"><Damage amount="5000"/></At>
    <Expect tick="3" unit="a" buffs=""/>
    <At tick="5" unit="b"><Revive target="a"/></At>
    <Expect tick="5" unit="a" buffs="fleet" that="moveSpeed == 30"/>
    <At tick="6" unit="a"><RemoveSkill skill="boots"/></At>
    <Expect tick="6..7" unit="a" buffs="" that="moveSpeed == 0"/>
  </Scenario>
</Riposte>
