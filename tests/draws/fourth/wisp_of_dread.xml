<!-- Follows Terrorize: the wisp flies to an area, and all enemies there run for home. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <State id="Routed" extends="Afraid" compel="goHome"/>
  <Buff id="circling_wisp" duration="5s"/>
  <Skill id="wisp_of_dread" aim="point" range="1200" cost="150" cooldown="100/90/80s" state="Casting" if="stacks(circling_wisp) == 0">
    <Sequence><Wait time="1s"/><Commit/><Launch projectile="wisp_of_dread"/></Sequence>
  </Skill>
  <Projectile id="wisp_of_dread" speed="2000" toPoint="true" overWalls="true">
    <OnEnd><ForEach radius="400/450/500" team="enemy" lacks="Structure"><ApplyBuff buff="routed"/></ForEach></OnEnd>
  </Projectile>
  <Buff id="routed" extends="fear" state="Routed" duration="2.8/3/3.2s"/>
  <UnitType id="victim" extends="hero" respawn="10s"/>
  <UnitType id="caster" extends="hero" skills="wisp_of_dread"/>
  <Scenario ticks="95">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="victim" team="2" x="1000" y="5000"/>
    <Unit id="busy" type="caster" team="1" buffs="circling_wisp"/>
    <At tick="0" unit="b"><Teleport x="1000" y="0"/></At><At tick="0" unit="a"><Cast skill="wisp_of_dread" x="1000"/></At>
    <At tick="1" unit="busy"><Cast skill="wisp_of_dread" x="1000"/></At>
    <Expect tick="1" unit="busy" event="orderRefused" reason="condition"/>
    <Expect tick="94" unit="b" that="x == 1000 and y == 840"/>
  </Scenario>
</Riposte>
