<!-- Follows Sharpshooter: a charged bolt that stops at the first hero. Its slow turning while it aims is left out. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="200"/><Vision sight="sight"/>
  <State id="Aiming" flags="NoMove NoAttack" priority="30" conflicts="NoCast"/>
  <Skill id="long_bolt" aim="direction" range="3000" cost="100/150/200" cooldown="45s" state="Aiming">
    <Sequence>
      <Script code="since := tick"/>
      <ForceSuccess><Recast within="5s" aim="none"/></ForceSuccess>
      <Launch projectile="long_bolt" direction="{facing}" amount="{clamp((tick - since) / tickRate / 3, 0.2, 1)}"/>
      <Knockback target="self" direction="{facing + 180}" distance="350" height="75" duration="0.4s"/>
    </Sequence>
  </Skill>
  <Projectile id="long_bolt" speed="2200" range="{long_bolt.range}" radius="125" pierce="255" stopsAt="Hero" lacks="Structure">
    <Reveal radius="350"/>
    <OnHit>
      <Damage amount="{amount * byLevel(600, 975, 1350) * (target.has(Hero) ? 1 : 0.5)}" type="magical"/>
      <ApplyBuff buff="break" duration="{5 * amount}s"/><ApplyBuff buff="pinned" duration="{5 * amount}s"/>
    </OnHit>
  </Projectile>
  <Buff id="pinned" extends="control" state="Slowed"><Modifier attribute="moveSpeed" percent="-30/-40/-50"/></Buff>
  <UnitType id="creep" extends="hero" flags="Creep"/>
  <UnitType id="caster" extends="hero" skills="long_bolt"/>
  <Scenario ticks="60">
    <Unit id="a" type="caster" team="1"/><Unit id="c" type="creep" team="2" x="500"/>
    <Unit id="b" type="hero" team="2" x="1000"/><Unit id="behind" type="hero" team="2" x="1500"/>
    <At tick="0" unit="a"><Cast skill="long_bolt" x="100"/></At><At tick="30" unit="a"><Cast skill="long_bolt"/></At>
    <Expect tick="59" unit="b" has="Break" that="health == 1700 and c.health == 1850 and behind.health == 2000 and a.x == -350"/>
  </Scenario>
</Riposte>
