<!-- Follows Fire Remnant: cinders run out, and a second skill dashes through them all, ending nearest the point. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="cinder" aim="point" range="1400" charges="3" cooldown="35s" interval="0.5s" refusedBy="NoCast">
    <Summon type="cinder" at="self" duration="45s">
      <ApplyBuff buff="cinder"/><Move unit="target" x="{point.x}" y="{point.y}"/>
    </Summon>
  </Skill>
  <UnitType id="cinder" base="Idle" flags="Untargetable" walkState="Run"/>
  <Buff id="cinder"><Modifier attribute="moveSpeed" set="{2.5 * source.moveSpeed}"/></Buff>
  <Skill id="cinder_dash" aim="point" if="summons(cinder) > 0" refusedBy="NoCast NoMove">
    <Repeat num_cycles="-1" _while="summons(cinder) > 0">
      <Sequence>
        <Script code="next := none"/>
        <ForEach owned="true" types="cinder" includeUntargetable="true" order="farthest" count="1"><Script code="next = target"/></ForEach>
        <Dash at="next" speed="1300" state="Charging" overWalls="true"/>
        <ForEach at="self" radius="450" team="enemy"><Damage amount="100/200/300" type="magical"/></ForEach>
        <Despawn target="next"/><Wait time="1t"/>
      </Sequence>
    </Repeat>
  </Skill>
  <UnitType id="caster" extends="hero" skills="cinder cinder_dash"/>
  <Scenario ticks="100">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="-900"/>
    <At tick="0" unit="a"><Cast skill="cinder" x="600"/></At><At tick="10" unit="a"><Cast skill="cinder" x="-600"/></At>
    <At tick="40" unit="a"><Cast skill="cinder_dash" x="500"/></At>
    <Expect tick="99" unit="a" that="x == 600 and summons(cinder) == 0 and b.health == 1900"/>
  </Scenario>
</Riposte>
