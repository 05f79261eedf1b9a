<!-- Follows Macropyre: a line of fire whose burn lingers for a second. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="long_pyre" aim="direction" range="1400" cost="300/400/500" cooldown="90/80/70s" state="Casting">
    <Value id="interval" amount="0.5s"/>
    <Sequence><Wait time="0.4s"/><Commit/><CreateZone zone="long_pyre"/></Sequence>
  </Skill>
  <Zone id="long_pyre" shape="line" length="{long_pyre.range}" width="500" duration="10s" team="enemy" lacks="Structure">
    <WhileInside><ApplyBuff buff="scorched"/></WhileInside>
  </Zone>
  <Buff id="scorched" kind="debuff" duration="1s" dispel="none">
    <Every period="{long_pyre.interval}"><Damage amount="{byLevel(100, 150, 200) * long_pyre.interval}" type="magical"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="long_pyre"/>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1300" y="200"/>
    <At tick="0" unit="a"><Cast skill="long_pyre" x="100"/></At>
    <At tick="32" unit="b"><Teleport y="900"/></At>
    <Expect tick="30" unit="b" that="health == 1900"/>
    <Expect tick="69" unit="b" buffs="" that="health == 1800"/>
  </Scenario>
</Riposte>
