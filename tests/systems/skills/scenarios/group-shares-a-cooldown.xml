<!-- Skills of a group share a cooldown, even one that is granted afterwards. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="potion" cooldown="10t" cooldownGroup="drink">
    <Sequence><Damage amount="1"/><RemoveSkill skill="potion" target="self"/></Sequence>
  </Skill>
  <Skill id="elixir" cooldown="20t" cooldownGroup="drink"><Damage amount="10"/></Skill>
  <UnitType id="hero" extends="body" skills="potion" skillSlots="2"/>
  <Scenario ticks="31">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="potion" target="b"/></At>
    <At tick="1" unit="a"><GrantSkill skill="elixir"/><GrantSkill skill="potion"/></At>
    <Expect tick="1" unit="a" that="slotOf(elixir) == 1 and slotOf(potion) == 2"/>
    <At tick="9" unit="a"><Cast skill="elixir" target="b"/></At>
    <At tick="10" unit="a"><Cast skill="elixir" target="b"/></At>
    <Expect tick="0..9" unit="b" that="health == 999"/>
    <Expect tick="10" unit="b" that="health == 989"/>
    <Expect tick="10..29" unit="a" that="not ready(potion)"/>
    <Expect tick="30" unit="a" that="ready(potion)"/>
  </Scenario>
</Riposte>
