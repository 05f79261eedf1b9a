<!-- Follows Bramble Maze: eight brambles in two rings, each of which roots and hurts the first to step in it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="thorn_maze" aim="point" range="1000/1100/1200/1300" cost="100/120/140/160" cooldown="22s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <Times count="8"><CreateZone zone="bramble" from="point" direction="{45 * stacks}" distance="{stacks % 2 ? 500 : 200}"/></Times>
    </Sequence>
  </Skill>
  <Zone id="bramble" radius="90" delay="0.3s" duration="12s" team="enemy" lacks="Structure" maxUnits="1">
    <OnEnter><ApplyBuff buff="entangled"/><EndZone zone="bramble" atPoint="true"/></OnEnter>
  </Zone>
  <Buff id="entangled" extends="root" duration="1/1.5/2/2.5s"><Every period="0.5s"><Damage amount="50/55/60/65" type="magical"/></Every></Buff>
  <UnitType id="caster" extends="hero" skills="thorn_maze"/>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1200"/><Unit id="c" type="hero" team="2" x="2000"/>
    <At tick="0" unit="a"><Cast skill="thorn_maze" x="1000"/></At>
    <Expect tick="20" unit="b" has="Root"/>
    <At tick="40" unit="c"><Teleport x="1200"/></At><At tick="40" unit="b"><Teleport x="800"/></At>
    <Expect tick="69" unit="b" that="health == 1800 and c.health == 2000"/>
  </Scenario>
</Riposte>
