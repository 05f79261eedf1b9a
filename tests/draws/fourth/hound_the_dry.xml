<!-- Follows Persecutor: attacks slow an enemy by how little mana it has, from half down. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="hound_the_dry" passive="hound_the_dry"/>
  <Buff id="hound_the_dry" extends="breakable">
    <On signal="hit" attacks="only" if="other.maxMana > 0 and other.mana &lt;= other.maxMana / 2">
      <ApplyBuff target="other" buff="slow" amount="{lerp(24, 12, 2 * other.mana / other.maxMana)}" duration="0.75s"/>
    </On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="hound_the_dry"/>
  <Scenario ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At><At tick="10" unit="b"><SetResource resource="mana" value="250"/></At>
    <Expect tick="5" unit="b" that="moveSpeed == 300"/><Expect tick="24" unit="b" that="moveSpeed == 246"/>
  </Scenario>
</Riposte>
