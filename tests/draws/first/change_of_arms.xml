<!-- Follows Switch Discipline: two weapons with a skill each, whose levels and cooldowns go together. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="agility" default="50"/>
  <Weapon id="long_sword" extends="sword" cycle="1.9s" range="225">
    <Shot><Damage amount="{attackDamage + 0.16 * agility}" type="physical"/></Shot>
  </Weapon>
  <Weapon id="daggers" extends="sword" cycle="1.5s" range="150"/>
  <Skill id="wide_cut" aim="unit" cooldown="10s" cooldownGroup="first"><Damage amount="100/200"/></Skill>
  <Skill id="quick_cut" aim="unit" cooldown="10s" cooldownGroup="first"><Damage amount="50/100"/></Skill>
  <Skill id="change_of_arms" aim="none" cooldown="8s" refusedBy="NoCast">
    <If test="slotOf(wide_cut) == 1">
      <Equip weapon="daggers"/><GrantSkill skill="quick_cut" slot="1" level="{skillLevel(wide_cut)}"/>
      <ApplyBuff buff="light_feet"/>
      <Else>
        <Equip weapon="long_sword"/><GrantSkill skill="wide_cut" slot="1" level="{skillLevel(quick_cut)}"/>
        <ApplyBuff buff="fresh_edge"/>
      </Else>
    </If>
  </Skill>
  <Buff id="light_feet" duration="2s"><Modifier attribute="moveSpeed" percent="12"/></Buff>
  <Buff id="fresh_edge"><OnDamage when="dealing" amount="{amount * 1.12}" charges="1"/></Buff>
  <UnitType id="caster" extends="hero" weapons="long_sword daggers" skills="wide_cut change_of_arms" skillSlots="2"/>
  <Scenario ticks="210">
    <Unit id="a" type="caster" team="1" skillLevels="wide_cut*2"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="wide_cut" target="b"/><Cast skill="change_of_arms"/></At>
    <Expect tick="1" unit="a" weapon="daggers" that="skillLevel(quick_cut) == 2 and cooldown(quick_cut) > 9 and moveSpeed == 336"/>
    <At tick="200" unit="a"><Cast skill="change_of_arms"/></At>
    <At tick="202" unit="a"><Cast skill="wide_cut" target="b"/></At>
    <Expect tick="209" unit="a" weapon="long_sword" buffs="" that="b.health == 2000 - 200 - 224"/>
  </Scenario>
</Riposte>
