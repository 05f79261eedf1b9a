<!-- What all heroes share. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>
  <Include path="../stock/gold.xml"/>

  <Flags>Building</Flags>

  <Attribute id="maxEnergy"/>
  <Resource id="energy" max="{maxEnergy}" regen="10"/>

  <!-- Slots 1 to 4 hold a hero's skills, 5 and 6 woven or stolen spells, and 7 and 8 items. -->
  <UnitType id="hero" base="Idle" flags="Hero" radius="24" walkState="Run" weapons="blade" buffs="career"
            skillSlots="8" maxCasts="4" maxStates="20" maxBuffs="24" maxBuffValues="32" keepLastOrder="true"
            respawn="{8 + 4 * level}s" assistWindow="10s" maxAssists="5">
    <Base attribute="maxHealth" value="{900 + 130 * level}"/>
    <Base attribute="maxMana" value="{350 + 40 * level}"/>
    <Base attribute="attackDamage" value="{50 + 7 * level}"/>
    <Base attribute="armour" value="{20 + 3 * level}"/>
    <Base attribute="magicResist" value="0.25"/>
    <Base attribute="moveSpeed" value="330"/>
    <Acquire range="650" every="0.4s"/>
    <Recall state="Recalling" time="5s">
      <Heal amount="{maxHealth}"/>
      <AddResource resource="mana" amount="{maxMana}"/>
    </Recall>
  </UnitType>

  <!-- Regeneration, bounties, and levels for time and damage dealt. A pulse a second is cheaper than `regen`. -->
  <Buff id="career" persist="true" hidden="true">
    <Var id="experience"/>
    <Every period="1s">
      <Script code="experience += 25"/>
      <Heal amount="{0.003 * maxHealth}"/>
      <AddResource resource="mana" amount="{0.01 * maxMana}"/>
    </Every>
    <On signal="kill">
      <AddResource resource="gold" amount="{other.has(Creep) ? 30 : 250}"/>
    </On>
    <On signal="assist"><AddResource resource="gold" amount="100"/></On>
    <On signal="damageDealt" if="self.level &lt; 15">
      <Script code="experience += amount / 3"/>
      <If test="experience >= 1000 + 500 * self.level">
        <Script code="experience = 0"/>
        <SetLevel level="{self.level + 1}"/>
      </If>
    </On>
  </Buff>

  <Weapon id="blade" cycle="1.2s" windup="0.3s" range="150" state="Attacking">
    <Shot><Damage amount="{attackDamage}" type="physical" critChance="0.15" critMultiplier="1.75"/></Shot>
  </Weapon>
  <Weapon id="wand" cycle="1.4s" windup="0.3s" range="550" state="Attacking"><Shot projectile="spark"/></Weapon>
  <Projectile id="spark" speed="1200" homing="true">
    <OnHit><Damage amount="{attackDamage}" type="physical"/></OnHit>
  </Projectile>
</Riposte>
