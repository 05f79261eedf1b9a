<!-- Follows Flamebreak: a flask that bursts at a point, throws enemies back, and leaves them slow and burning. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="fire_flask" aim="point" range="1300" cost="110" cooldown="22/19/16/13s" state="Casting">
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="fire_flask"/></Sequence>
  </Skill>
  <Projectile id="fire_flask" speed="1700" toPoint="true">
    <OnEnd>
      <ForEach radius="400" team="enemy" lacks="Structure">
        <Damage amount="25/50/75/100" type="magical"/><ApplyBuff buff="fire_flask"/>
        <Knockback from="point" distance="250" height="100" duration="0.35s" state="Displaced"/>
      </ForEach>
    </OnEnd>
  </Projectile>
  <Buff id="fire_flask" extends="control" state="Slowed" duration="2/3/4/5s">
    <Modifier attribute="moveSpeed" percent="-6/-12/-18/-24"/>
    <Every period="1s"><Damage amount="25/30/35/40" type="magical"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="fire_flask"/>
  <Scenario ticks="60">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="800"/>
    <At tick="0" unit="a"><Cast skill="fire_flask" x="850"/></At>
    <Expect tick="30" unit="b" that="x == 550 and moveSpeed == 282"/><Expect tick="59" unit="b" that="health == 1925"/>
  </Scenario>
</Riposte>
