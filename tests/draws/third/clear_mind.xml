<!-- Follows Arcane Aura: mana for allies everywhere, three times as much nearby, and more again for its holder. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="manaRegen"/>
  <Skill id="clear_mind" passive="clear_mind"/>
  <Buff id="clear_mind" extends="breakable">
    <Aura buff="clear_thoughts" radius="100000" team="ally"/><Modifier attribute="manaRegen" percent="20/40/60/80"/>
  </Buff>
  <Buff id="clear_thoughts">
    <Modifier attribute="manaRegen" add="{byLevel(0.4, 0.6, 0.8, 1) * (distance(source) &lt;= 1200 ? 3 : 1)}" live="true"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="clear_mind"/>
  <Scenario ticks="3">
    <Unit id="a" type="caster" level="4"/><Unit id="b" type="hero" x="1000"/><Unit id="c" type="hero" x="9000"/>
    <Expect tick="2" unit="a" that="manaRegen == 5.4 and b.manaRegen == 3 and c.manaRegen == 1"/>
  </Scenario>
</Riposte>
