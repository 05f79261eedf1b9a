<!-- Follows Invoked Spell: a slot that a cast fills with the spell that three orbs spell out. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="frost_spell"><Damage amount="1"/></Skill>
  <Skill id="fire_spell"><Damage amount="2"/></Skill>
  <Skill id="steam_spell"><Damage amount="3"/></Skill>
  <Resource id="orb1"/><Resource id="orb2"/><Resource id="orb3"/>
  <Effects id="add_orb">
    <SetResource resource="orb3" value="{orb2}"/><SetResource resource="orb2" value="{orb1}"/>
    <SetResource resource="orb1" value="{amount}"/>
  </Effects>
  <Skill id="frost_orb" aim="none"><Run effects="add_orb" amount="1"/></Skill>
  <Skill id="fire_orb" aim="none"><Run effects="add_orb" amount="10"/></Skill>
  <Skill id="weave" aim="none" if="orb3 != 0">
    <Sequence>
      <Script code="orbs := orb1 + orb2 + orb3; spell := orbs == 3 ? frost_spell : orbs == 30 ? fire_spell : steam_spell"/>
      <SwapSkills slot="4" with="5" _skipIf="slotOf(spell) != 0"/>
      <GrantSkill skill="{spell}" slot="4"/>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="frost_orb fire_orb weave" skillSlots="5"/>
  <Scenario ticks="7">
    <Unit id="a" type="caster"/>
    <At tick="0" unit="a"><Cast skill="frost_orb"/></At><At tick="1" unit="a"><Cast skill="frost_orb"/></At>
    <At tick="2" unit="a"><Cast skill="frost_orb"/></At><At tick="3" unit="a"><Cast skill="weave"/></At>
    <At tick="4" unit="a"><Cast skill="fire_orb"/></At><At tick="5" unit="a"><Cast skill="weave"/></At>
    <Expect tick="6" unit="a" that="skillIn(4) == steam_spell and skillIn(5) == frost_spell"/>
  </Scenario>
</Riposte>
