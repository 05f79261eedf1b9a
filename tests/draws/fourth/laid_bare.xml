<!-- Follows Natural Order: enemies lose base armour round the hero, and resistance round its spirit. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="baseArmour" default="10"/>
  <Attribute id="armour" override="true" default="{baseArmour}"/>
  <Attribute id="magicResist" override="true" default="0.25"/>
  <Skill id="laid_bare" passive="laid_bare"><Value id="area" amount="350"/></Skill>
  <Buff id="laid_bare" extends="breakable"><Aura buff="bare_body" radius="{laid_bare.area}" team="enemy"/></Buff>
  <Buff id="bare_spirit" dispel="none"><Aura buff="bare_mind" radius="{laid_bare.area}" team="enemy"/></Buff>
  <Buff id="bare" kind="debuff"><Var id="loss" value="40/60/80/100"/></Buff>
  <Buff id="bare_body" extends="bare"><Modifier attribute="baseArmour" percent="{-loss}"/></Buff>
  <Buff id="bare_mind" extends="bare"><Modifier attribute="magicResist" percent="{-loss}"/></Buff>
  <Buff id="plate"><Modifier attribute="armour" add="5"/></Buff>
  <UnitType id="spirit" base="Idle"/>
  <UnitType id="caster" extends="hero" skills="laid_bare"/>
  <Scenario ticks="4">
    <Unit id="a" type="caster" team="1" level="2"/><Unit id="b" type="hero" team="2" x="300" buffs="plate"/>
    <Unit id="c" type="hero" team="2" x="2000"/>
    <At tick="0" unit="a"><Summon type="spirit" x="2000"><ApplyBuff buff="bare_spirit"/></Summon></At>
    <Expect tick="3" unit="b" that="armour == 9 and magicResist == 0.25 and c.armour == 10 and c.magicResist == 0.1"/>
  </Scenario>
</Riposte>
