<!-- Orbs pick a spell for slot 4, the last one moves to slot 5, and a spell that returns still has its cooldown. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="orbs" dispel="none">
    <Var id="first"/><Var id="second"/><Var id="third"/>
    <On signal="cast" if="what == ice or what == fire">
      <Script code="third = second; second = first; first = what == fire"/>
      <SetResource resource="heat" value="{first + second + third}"/>
    </On>
  </Buff>
  <Resource id="heat"/>
  <Skill id="ice"/>
  <Skill id="fire"/>
  <Skill id="invoke">
    <Sequence>
      <Script code="spell := heat == 0 ? frost : heat == 3 ? meteor : steam"/>
      <SwapSkills slot="4" with="5" _skipIf="slotOf(spell) == 4"/>
      <GrantSkill skill="{spell}" slot="4"/>
    </Sequence>
  </Skill>
  <Skill id="frost" cooldown="20t"><Damage amount="1"/></Skill>
  <Skill id="steam" cooldown="20t"><Damage amount="10"/></Skill>
  <Skill id="meteor" cooldown="20t"><Damage amount="100"/></Skill>
  <UnitType id="hero" extends="body" skills="ice fire invoke" skillSlots="5" buffs="orbs"/>
  <Scenario ticks="22">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="invoke"/></At>
    <At tick="1" unit="a"><Cast skill="frost" target="b"/><Cast skill="fire"/><Cast skill="invoke"/></At>
    <Expect tick="1" unit="a" that="slotOf(steam) == 4 and slotOf(frost) == 5"/>
    <At tick="2" unit="a"><Cast skill="fire"/><Cast skill="invoke"/></At>
    <Expect tick="2" unit="a" that="slotOf(steam) == 4 and slotOf(frost) == 5"/>
    <At tick="3" unit="a"><Cast skill="fire"/><Cast skill="invoke"/></At>
    <Expect tick="3" unit="a" that="slotOf(meteor) == 4 and slotOf(steam) == 5 and slotOf(frost) == 0"/>
    <At tick="4" unit="a"><Cast skill="ice"/><Cast skill="{skillIn(4)}" target="b"/></At>
    <Expect tick="4..21" unit="b" that="health == 899"/>
    <At tick="5" unit="a"><Cast skill="ice"/></At>
    <At tick="6" unit="a"><Cast skill="ice"/><Cast skill="invoke"/></At>
    <Expect tick="6..20" unit="a" that="slotOf(frost) == 4 and not ready(skillIn(4))"/>
    <Expect tick="21" unit="a" that="ready(frost)"/>
  </Scenario>
</Riposte>
