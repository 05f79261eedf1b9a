<!-- Follows Counter Helix: every few attacks taken, a spin hurts all who are near. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="answering_spin" passive="answering_spin" cooldown="0.3s"/>
  <Buff id="answering_spin" extends="breakable">
    <Var id="taken"/>
    <On signal="hitTaken" attacks="only" if="ready(answering_spin)">
      <Script code="taken += 1"/>
      <If test="taken >= byLevel(7, 6, 5, 4)">
        <Script code="taken = 0"/><StartCooldown skill="answering_spin"/>
        <ForEach at="self" radius="275" team="enemy"><Damage amount="100/120/140/160" type="pure" pierce="1"/></ForEach>
      </If>
    </On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="answering_spin"/>
  <Scenario ticks="65">
    <Unit id="a" type="caster" team="1" level="4"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="b"><Attack target="a"/></At>
    <Expect tick="59" unit="b" that="health == 2000"/><Expect tick="64" unit="b" that="health == 1840"/>
  </Scenario>
</Riposte>
