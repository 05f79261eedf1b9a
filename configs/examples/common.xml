<!-- What the examples share. Their scenarios run at 20 ticks a second, and these units have no armour. -->
<Riposte format="2">
  <Include path="../stock/dota-style.xml"/>
  <Include path="../stock/damage.xml"/>

  <Flags>Ranged Structure</Flags>
  <Attribute id="attackRange" default="150"/>
  <Attribute id="healthRegen"/>
  <Resource id="health" regen="{healthRegen}" regenHeals="true"/>

  <Projectile id="arrow" speed="1000" homing="true"><OnHit><Damage amount="{attackDamage}" type="physical"/></OnHit></Projectile>
  <Weapon id="sword" cycle="1s" range="{attackRange}" state="Attacking">
    <Shot><Damage amount="{attackDamage}" type="physical"/></Shot>
  </Weapon>
  <Weapon id="bow" cycle="1s" range="{attackRange}" state="Attacking"><Shot projectile="arrow"/></Weapon>

  <UnitType id="hero" base="Idle" flags="Hero" walkState="Run" weapons="sword" itemSlots="6" backpackSlots="3">
    <Base attribute="maxHealth" value="2000"/>
    <Base attribute="maxMana" value="1000"/>
    <Base attribute="moveSpeed" value="300"/>
    <Base attribute="attackDamage" value="100"/>
  </UnitType>
  <UnitType id="archer" extends="hero" flags="Hero Ranged" weapons="bow"><Base attribute="attackRange" value="600"/></UnitType>
  <UnitType id="tower" base="Idle" flags="Structure"><Base attribute="maxHealth" value="2000"/></UnitType>
</Riposte>
