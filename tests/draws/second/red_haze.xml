<!-- Follows Bloodrage: faster attacks and stronger spells, paid for in health that never kills. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Include path="../../../configs/stock/amplification.xml"/>
  <Skill id="red_haze" aim="none" cooldown="14/12/10/8s" refusedBy="NoCast"><ApplyBuff buff="red_haze"/></Skill>
  <Buff id="red_haze" duration="8s">
    <Modifier attribute="attackSpeed" add="0.6/0.9/1.2/1.5"/><Modifier attribute="spellAmp" add="0.15/0.2/0.25/0.3"/>
    <Every period="1s"><Damage amount="{0.012 * maxHealth}" type="pure" lethal="false"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="red_haze" buffs="amplification_rule"/>
  <Scenario ticks="45">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="red_haze"/></At><At tick="5" unit="a"><Damage target="b" amount="100"/></At>
    <Expect tick="44" unit="a" that="health == 1952 and attackSpeed == 1.6 and b.health == 1885"/>
  </Scenario>
</Riposte>
