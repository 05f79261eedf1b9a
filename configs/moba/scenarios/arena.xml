<!-- The roster on open ground. Heroes know their skills at their own level, and a dummy makes sums easy: it has 10,000
     health, no armour and no resistance. -->
<Riposte format="2" tickRate="30">
  <Include path="../roster.xml"/>
  <UnitType id="hero" override="true">
    <OnSpawn><SetSkillLevel level="{min(self.level, 4)}" except="Talent1 Talent2"/></OnSpawn>
  </UnitType>
  <UnitType id="dummy" base="Idle" flags="Hero" radius="24" walkState="Run">
    <Base attribute="maxHealth" value="10000"/>
    <Base attribute="moveSpeed" value="300"/>
    <Base attribute="sight" value="1200"/>
  </UnitType>
  <Buff id="haste"><Modifier attribute="attackSpeed" percent="50"/></Buff>
  <Buff id="spell_immunity" state="Immune"><Immunity/></Buff>
</Riposte>
