<!-- Follows Viscous Nasal Goo: a first loss of armour and speed, and more for each stack. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="clinging_slime" aim="unit" range="650" cost="12/16/20/24" cooldown="1.75s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.3s"/><Commit/><Launch projectile="clinging_slime"/></Sequence>
  </Skill>
  <Projectile id="clinging_slime" speed="1000" homing="true">
    <OnHit><Hit flags="Targeted"><ApplyBuff buff="clinging_slime"/></Hit></OnHit>
  </Projectile>
  <Buff id="clinging_slime" extends="control" state="Slowed" duration="5s" stacking="stack" maxStacks="6">
    <Modifier attribute="armour" add="-1.5/-2/-2.5/-3" perStack="false"/><Modifier attribute="armour" add="-2/-2.5/-3/-3.5"/>
    <Modifier attribute="moveSpeed" percent="-12" perStack="false"/><Modifier attribute="moveSpeed" percent="-3/-6/-9/-12"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="clinging_slime"/>
  <Scenario ticks="65">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="200"/>
    <At tick="0" unit="a"><Cast skill="clinging_slime" target="b"/></At><At tick="45" unit="a"><Cast skill="clinging_slime" target="b"/></At>
    <Expect tick="64" unit="b" that="armour == -5.5 and moveSpeed == 246"/>
  </Scenario>
</Riposte>
