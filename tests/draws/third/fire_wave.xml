<!-- Follows Dragon Slave: a wave that narrows as it flies, and burns all in its way. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="fire_wave" aim="direction" range="1075" cost="100/110/120/130" cooldown="11/10/9/8s" state="Casting">
    <Sequence><Wait time="0.35s"/><Commit/><Launch projectile="fire_wave"/></Sequence>
  </Skill>
  <Projectile id="fire_wave" speed="1200" range="{fire_wave.range}" radius="275" endRadius="200" pierce="255" lacks="Structure">
    <OnHit><Damage amount="65/125/185/245" type="magical"/></OnHit>
  </Projectile>
  <UnitType id="caster" extends="hero" skills="fire_wave"/>
  <Scenario ticks="30">
    <Unit id="a" type="caster" team="1"/><Unit id="near" type="hero" team="2" x="100" y="250"/>
    <Unit id="far" type="hero" team="2" x="1000" y="250"/><Unit id="ahead" type="hero" team="2" x="1000" y="150"/>
    <At tick="0" unit="a"><Cast skill="fire_wave" x="10"/></At>
    <Expect tick="29" unit="near" that="health == 1935 and far.health == 2000 and ahead.health == 1935"/>
  </Scenario>
</Riposte>
