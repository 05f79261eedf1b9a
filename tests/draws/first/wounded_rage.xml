<!-- Follows Berserker's Blood: bonuses that grow as health falls, and are greatest at a tenth. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="strength" default="40"/>
  <Attribute id="wounds" default="{min((1 - health / maxHealth) / 0.9, 1)}"/>
  <Skill id="wounded_rage" passive="wounded_rage"/>
  <Buff id="wounded_rage" extends="breakable">
    <Modifier attribute="attackSpeed" add="{wounds * byLevel(1.7, 2.2, 2.7, 3.2)}" live="true"/>
    <Modifier attribute="magicResist" add="{wounds * byLevel(0.15, 0.2, 0.25, 0.3)}" live="true"/>
    <Modifier attribute="healthRegen" add="{wounds * strength * byLevel(0.25, 0.4, 0.55, 0.7)}" live="true"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="wounded_rage"/>
  <Scenario ticks="3">
    <Unit id="a" type="caster"/>
    <Expect tick="0" unit="a" that="attackSpeed == 1"/>
    <At tick="1" unit="a"><Damage amount="1900"/></At>
    <Expect tick="1" unit="a" that="attackSpeed == 2.7 and magicResist == 0.15 and healthRegen == 10"/>
    <At tick="2" unit="a"><ApplyBuff buff="break"/></At>
    <Expect tick="2" unit="a" that="attackSpeed == 1"/>
  </Scenario>
</Riposte>
