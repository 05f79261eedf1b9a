<!-- Follows Distortion Field: arrows slow down as they near the holder or an allied hero beside it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Flags>ThickAir</Flags>
  <State id="InThickAir" flags="ThickAir" priority="-20"/>
  <Skill id="thick_air" passive="thick_air"/>
  <Buff id="thick_air" extends="breakable"><Aura buff="in_thick_air" radius="1200" team="ally" has="Hero"/></Buff>
  <Buff id="in_thick_air" state="InThickAir"/>
  <Projectile id="arrow" override="true" liveSpeed="true"
              speed="{1000 * (target.has(ThickAir) and target.distanceTo(point.x, point.y) &lt;= 500 ? 0.6 : 1)}"/>
  <UnitType id="caster" extends="hero" skills="thick_air"/>
  <Scenario ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="archer" team="2" x="600"/>
    <At tick="2" unit="b"><Attack target="a"/></At>
    <Expect tick="20" unit="a" that="health == 2000"/><Expect tick="21" unit="a" that="health == 1900"/>
  </Scenario>
</Riposte>
