<!-- Slows the cooldowns of enemies nearby. It slows and hurts each one more for every spell that it has on cooldown. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>
  <Flags>TimeStop</Flags>
  <Attribute id="cooldownRate" default="1"/>

  <Skill id="drag_of_time" flags="Spell" aim="none" cost="90" cooldown="28/24/20/16s" state="Casting">
    <Value id="slow" amount="4/5/6/7"/><Value id="damage" amount="4/6/8/10"/>
    <Sequence>
      <Wait time="0.1s"/><Commit/>
      <ForEach radius="775" team="enemy"><ApplyBuff buff="drag_of_time"/></ForEach>
    </Sequence>
  </Skill>
  <Buff id="drag_of_time" kind="debuff" duration="7/8/9/10s" pausedBy="TimeStop">
    <Modifier attribute="cooldownRate" percent="-30/-40/-50/-60"/>
    <Modifier attribute="moveSpeed" percent="{-drag_of_time.slow * (1 + skillsOnCooldown(Spell))}" live="true"/>
    <Modifier attribute="attackSpeed" add="{-drag_of_time.slow * (1 + skillsOnCooldown(Spell)) / 100}" live="true"/>
    <Every period="1s"><Damage amount="{drag_of_time.damage * (1 + skillsOnCooldown(Spell))}" type="magical"/></Every>
  </Buff>

  <Skill id="spell" flags="Spell" aim="none" cooldown="2s"/>
  <Skill id="trinket" aim="none" cooldown="2s" cooldownRate="1"/>
  <State id="Stopped" flags="TimeStop"/>
  <Buff id="stopped" state="Stopped" duration="1s"/>
  <UnitType id="warden" extends="hero" skills="drag_of_time spell trinket"/>
  <Scenario id="each-spell-on-cooldown-counts" ticks="170">
    <Unit id="a" type="warden" team="1"/><Unit id="b" type="warden" team="2" x="700"/>
    <At tick="0" unit="a"><Cast skill="drag_of_time"/></At>
    <At tick="10" unit="b"><Cast skill="spell"/><Cast skill="trinket"/></At>
    <At tick="90" unit="b"><ApplyBuff buff="stopped"/></At>
    <Expect tick="5" unit="b" that="moveSpeed == 300 * 0.96 and attackSpeed == 0.96"/>
    <Expect tick="11" unit="b" that="moveSpeed == 300 * 0.92 and attackSpeed == 0.92"/>
    <Expect tick="60" unit="b" that="ready(trinket) and not ready(spell)"/>
    <Expect tick="70" unit="b" that="ready(spell) and moveSpeed == 300 * 0.96"/>
    <Expect tick="160" unit="b" buffs="drag_of_time"/>
    <Expect tick="165" unit="b" buffs="" that="health == 2000 - 3 * 8 - 4 * 4"/>
  </Scenario>
</Riposte>
