<!-- Follows Healing Ward: a ward that walks, heals by a share of health, and dies to one attack and no spell. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="mending_lamp" aim="point" range="350" cost="120" cooldown="60s" state="Casting">
    <Sequence><Wait time="0.3s"/><Commit/><Summon type="lamp" duration="18/20/22/24s"/></Sequence>
  </Skill>
  <UnitType id="lamp" base="Idle" walkState="Run" buffs="lamp">
    <Base attribute="maxHealth" value="1"/><Base attribute="moveSpeed" value="325"/>
  </UnitType>
  <Buff id="lamp">
    <Immunity/><OnDamage when="incoming" attacks="excluded" amount="0"/>
    <Aura buff="lamplight" radius="400" team="ally" lacks="Structure"/>
  </Buff>
  <Buff id="lamplight"><Modifier attribute="healthRegen" add="{maxHealth * byLevel(2, 3, 4, 5) / 100}" live="true"/></Buff>
  <UnitType id="caster" extends="hero" skills="mending_lamp"/>
  <Scenario ticks="31">
    <Unit id="a" type="caster" team="1" level="4"/><Unit id="b" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Damage amount="1000"/><Cast skill="mending_lamp" x="300"/></At>
    <At tick="10" unit="b"><Damage target="a.lastSummon(lamp)" amount="500"/></At>
    <Expect tick="20" unit="a" that="healthRegen == 100 and health > 1060"/>
    <At tick="25" unit="b"><Attack target="a.lastSummon(lamp)"/></At>
    <Expect tick="30" unit="a" that="summons(lamp) == 0 and healthRegen == 0"/>
  </Scenario>
</Riposte>
