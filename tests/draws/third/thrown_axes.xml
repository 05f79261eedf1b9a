<!-- Follows Wild Axes: two axes fly out and back, and each marks whom it cuts once. They fly straight, and fell no trees. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="thrown_axes" aim="point" range="1500" cost="50/55/60/65" cooldown="8s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <Times count="2"><Launch projectile="axe" side="{stacks == 1 ? 150 : -150}"/></Times>
    </Sequence>
  </Skill>
  <Projectile id="axe" speed="1500" radius="175" pierce="255" toPoint="true" overWalls="true" lacks="Structure">
    <OnHit><Damage amount="40/80/120/160" type="magical"/><ApplyBuff buff="gashed"/></OnHit>
    <OnEnd><Launch projectile="returning_axe" from="point" target="self"/></OnEnd>
  </Projectile>
  <Projectile id="returning_axe" speed="1500" homing="true" team="ally" includeSelf="true" overWalls="true"/>
  <Buff id="gashed" kind="debuff" duration="12s" stacking="stack" maxStacks="99">
    <OnDamage when="incoming" if="other == source or other.owner == source" amount="{amount * (1 + stacks * byLevel(5, 6, 7, 8) / 100)}"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="thrown_axes"/>
  <Scenario ticks="41">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="600"/>
    <At tick="0" unit="a"><Cast skill="thrown_axes" x="1000"/></At><At tick="40" unit="a"><Damage target="b" amount="100"/></At>
    <Expect tick="40" unit="b" buffs="gashed*2" that="health == 2000 - 40 - 42 - 110"/>
  </Scenario>
</Riposte>
