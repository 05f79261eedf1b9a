<!-- Follows Ice Path: a line that forms after a moment, and stuns whoever touches it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="frozen_road" aim="direction" range="1100" cost="100" cooldown="20/17/14/11s" state="Casting">
    <Sequence><Wait time="0.65s"/><Commit/><CreateZone zone="frozen_road"/></Sequence>
  </Skill>
  <Zone id="frozen_road" shape="line" width="300" delay="0.2s" duration="3/3.5/4/4.5s" team="enemy" lacks="Structure">
    <OnEnter><Damage amount="50" type="magical"/><ApplyBuff buff="stun" duration="1.25/1.5/1.75/2s"/></OnEnter>
  </Zone>
  <UnitType id="caster" extends="hero" skills="frozen_road"/>
  <Scenario ticks="45">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1000"/><Unit id="c" type="hero" team="2" x="500" y="700"/>
    <At tick="0" unit="a"><Cast skill="frozen_road" x="50"/></At><At tick="0" unit="c"><Move x="500" y="-700"/></At>
    <Expect tick="15" unit="b" lacks="Stun"/><Expect tick="19" unit="b" has="Stun" that="health == 1950"/>
    <Expect tick="44" unit="c" has="Stun" that="y > 100"/>
  </Scenario>
</Riposte>
