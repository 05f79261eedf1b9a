<!-- Follows Incapacitating Bite: attacks slow and blind their victim, and attacks on it hurt more. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Include path="../../../configs/stock/evasion.xml"/>
  <Skill id="numbing_fang" passive="numbing_fang"/>
  <Buff id="numbing_fang" extends="breakable">
    <On signal="hit" attacks="only" if="not other.has(Structure)"><ApplyBuff target="other" buff="numbed"/></On>
  </Buff>
  <Buff id="numbed" extends="control" state="Slowed" duration="2s">
    <Modifier attribute="moveSpeed" percent="-15/-20/-25/-30"/><Modifier attribute="missChance" add="0.3/0.4/0.5/0.6"/>
    <OnDamage when="incoming" attacks="only" amount="{amount + byLevel(3, 6, 9, 12)}"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="numbing_fang"/>
  <Scenario ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="24" unit="b" that="health == 1797 and moveSpeed == 255 and missChance == 0.3"/>
  </Scenario>
</Riposte>
