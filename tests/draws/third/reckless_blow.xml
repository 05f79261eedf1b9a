<!-- Follows Double Edge: hurts a small area and the caster alike, but never kills the caster. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="strength" default="50"/>
  <Skill id="reckless_blow" aim="unit" range="175" cooldown="3.5s" state="Casting">
    <Value id="damage" amount="{byLevel(120, 180, 240, 300) + strength * byLevel(0.6, 0.9, 1.2, 1.5)}"/>
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Wait time="0.25s"/><Commit/>
      <ForEach at="target" radius="220" team="enemy" lacks="Structure"><Damage amount="{damage}" type="magical"/></ForEach>
      <Damage target="self" amount="{damage}" type="magical" lethal="false"/>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="reckless_blow"/>
  <Scenario ticks="7">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="150"/><Unit id="c" type="hero" team="2" x="350"/>
    <At tick="0" unit="a"><Damage amount="1900"/><Cast skill="reckless_blow" target="b"/></At>
    <Expect tick="6" unit="a" that="health == 1 and b.health == 1850 and c.health == 1850"/>
  </Scenario>
</Riposte>
