<!-- Break turns off the modifiers, triggers and auras of breakable passives, and of no others. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/break.xml"/>
  <Include path="../../../configs/stock/damage.xml"/>
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Skill id="hide" passive="hide"/>
  <Buff id="hide" extends="breakable">
    <Var id="blows"/>
    <Modifier attribute="armour" add="100/300"/>
    <On signal="damageTaken"><Script code="blows += 1"/></On>
    <Aura buff="cheered" radius="500" team="ally" includeSelf="false"/>
  </Buff>
  <Buff id="cheered"/>
  <Buff id="boots"><Modifier attribute="moveSpeed" add="50"/></Buff>
  <Buff id="grit"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="hero" base="Idle" skills="hide" buffs="boots"><Base attribute="maxHealth" value="1000"/></UnitType>

  <Scenario id="passives-lie-dormant-and-keep-their-variables" ticks="14">
    <Unit id="a" type="hero" team="1"/><Unit id="pal" type="dummy" team="1"/><Unit id="foe" type="dummy" team="2"/>
    <At tick="1" unit="foe"><Damage target="a" amount="100" type="physical"/></At>
    <Expect tick="1" unit="a" that="health == 950 and pal.stacks(cheered) == 1"/>
    <At tick="2" unit="foe"><ApplyBuff target="a" buff="break"/></At>
    <At tick="3" unit="foe"><Damage target="a" amount="100" type="physical"/></At>
    <At tick="4" unit="a"><Run effects="strong_dispel"/><ApplyBuff buff="unstoppable"/></At>
    <Expect tick="4..11" unit="a" that="health == 850 and armour == 0 and moveSpeed == 50 and pal.stacks(cheered) == 0"/>
    <Expect tick="12" unit="a" that="armour == 100 and variable(hide, blows) == 1 and pal.stacks(cheered) == 1"/>
  </Scenario>
  <Scenario id="a-level-gained-meanwhile-counts-afterwards" ticks="7">
    <Unit id="a" type="hero" team="1" buffs="grit"/><Unit id="foe" type="dummy" team="2"/>
    <At tick="1" unit="foe"><ApplyBuff target="a" buff="break"/></At>
    <At tick="2" unit="a"><SetSkillLevel skill="hide" level="2"/></At>
    <Expect tick="1..5" unit="a" that="armour == 0"/>
    <Expect tick="6" unit="a" that="armour == 300"/>
  </Scenario>
  <Scenario id="immunity-puts-it-off" ticks="12">
    <Unit id="a" type="hero" team="1"/><Unit id="foe" type="dummy" team="2"/>
    <At tick="1" unit="foe"><ApplyBuff target="a" buff="break"/></At>
    <At tick="3" unit="a"><ApplyBuff buff="debuff_immunity" duration="3t"/></At>
    <Expect tick="3..5" unit="a" that="armour == 100"/>
    <Expect tick="6..10" unit="a" that="armour == 0"/>
    <Expect tick="11" unit="a" that="armour == 100"/>
  </Scenario>
  <Scenario id="death-ends-it" ticks="6">
    <Unit id="a" type="hero" team="1"/><Unit id="foe" type="dummy" team="2"/>
    <At tick="1" unit="foe"><ApplyBuff target="a" buff="break"/><Damage target="a" amount="1000"/></At>
    <At tick="3" unit="foe"><Revive target="a"/></At>
    <Expect tick="4" unit="a" lacks="Break" that="alive and armour == 100"/>
    <At tick="5" unit="foe"><ApplyBuff target="a" buff="break"/></At>
    <Expect tick="5" unit="a" that="armour == 0"/>
  </Scenario>
</Riposte>
