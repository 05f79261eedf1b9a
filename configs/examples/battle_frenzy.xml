<!-- Speeds up an ally, and the caster more. Set to cast itself, it goes to the heroes and towers nearby that lack it. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="battle_frenzy" flags="Spell" aim="unit" range="650" cost="40/50/60/70" cooldown="20/18/16/14s" state="Casting">
    <Target team="ally"/>
    <Autocast every="0.25s" where="(target.has(Hero) or target.has(Structure)) and not target.stacks(battle_frenzy)"/>
    <Value id="haste" amount="35/50/65/80"/><Value id="ownHaste" amount="40/60/80/100"/>
    <Sequence><Wait time="0.45s"/><Commit/><ApplyBuff buff="battle_frenzy"/></Sequence>
  </Skill>
  <Buff id="battle_frenzy" duration="30s">
    <Modifier attribute="moveSpeed" percent="6/8/10/12"/>
    <Modifier attribute="attackSpeed" add="{(self == source ? battle_frenzy.ownHaste : battle_frenzy.haste) / 100}"/>
  </Buff>

  <UnitType id="ogre" extends="hero" skills="battle_frenzy"/>
  <Scenario id="by-hand-and-then-by-itself" ticks="425">
    <Unit id="a" type="ogre" team="1"/><Unit id="gate" type="tower" team="1" x="600"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="battle_frenzy" target="a"/><SetAutocast skill="battle_frenzy"/></At>
    <Expect tick="9" unit="a" that="moveSpeed == 318 and attackSpeed == 1.4"/>
    <Expect tick="418" unit="gate" buffs=""/>
    <Expect tick="419" unit="gate" buffs="battle_frenzy" that="attackSpeed == 1.35 and b.attackSpeed == 1"/>
  </Scenario>
</Riposte>
