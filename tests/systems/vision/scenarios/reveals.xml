<Riposte format="2" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="tracked" kind="debuff" duration="1s"><Reveal trueSight="true"/></Buff>
  <Buff id="immune" duration="2t"><Immunity mode="dormant"/></Buff>
  <Zone id="flare" radius="100" delay="2t" duration="3t"><Reveal/></Zone>
  <Projectile id="hawk" speed="2000" range="1800" overWalls="true" team="ally"><Reveal radius="150"/></Projectile>
  <Projectile id="comet" extends="hawk"><Reveal lingers="1s"/></Projectile>

  <Scenario id="a-unit-is-followed-and-shown-to-one-team" ticks="6">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="900"/>
    <Unit id="c" type="hero" team="3" x="-900"/><Unit id="beside" type="hero" team="2" x="900"/>
    <At tick="1" unit="a"><Reveal target="b" duration="3t"/></At>
    <At tick="2" unit="b"><Teleport x="300" y="-400"/></At>
    <At tick="5" unit="b"><Reveal team="3" duration="1t"/></At>
    <Expect tick="1..3" unit="a" that="sees(b) and not sees(beside) and not c.sees(b)"/>
    <Expect tick="4" unit="a" that="not sees(b)"/>
    <Expect tick="5" unit="c" that="sees(b) and not a.sees(b)"/>
  </Scenario>

  <Scenario id="a-circle-and-what-it-sees-through" ticks="4">
    <Unit id="a" type="hero" team="1" x="900"/><Unit id="lurker" type="hero" team="2" x="-650" y="350"/>
    <Unit id="shade" type="hero" team="2" x="-650" y="100" buffs="hidden"/><Unit id="b" type="hero" team="2" x="-650" y="100"/>
    <At tick="0" unit="a"><Reveal x="-650" y="200" radius="200" duration="1t" overWalls="false"/></At>
    <At tick="1" unit="a"><Reveal x="-650" y="200" radius="200" duration="1t"/></At>
    <At tick="2" unit="a"><Reveal x="-650" y="200" radius="200" duration="1t" trueSight="true"/><Despawn target="b"/></At>
    <Expect tick="0" unit="a" that="sees(b) and not sees(lurker) and not sees(shade)"/>
    <Expect tick="1" unit="a" that="sees(lurker) and not sees(shade)"/>
    <Expect tick="2" unit="a" that="sees(shade)"/>
    <Expect tick="3" unit="a" that="not sees(lurker) and not sees(shade)"/>
  </Scenario>

  <Scenario id="a-buff-reveals-until-it-is-purged-and-not-while-dormant" ticks="7">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="ally" type="hero" team="1" x="-900"/>
    <Unit id="b" type="hero" team="2" x="900" buffs="hidden"/><Unit id="c" type="hero" team="3" x="800"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="tracked"/></At>
    <At tick="1" unit="a"><Despawn/></At>
    <At tick="2" unit="b"><ApplyBuff buff="immune"/></At>
    <At tick="6" unit="b"><Purge/></At>
    <Expect tick="0..1" unit="ally" that="sees(b) and not c.sees(b)"/>
    <Expect tick="2..3" unit="ally" that="not sees(b)"/>
    <Expect tick="4..5" unit="ally" that="sees(b)"/>
    <Expect tick="6" unit="ally" that="not sees(b)"/>
  </Scenario>

  <Scenario id="a-zone-reveals-from-its-start-to-its-end" ticks="7">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="b" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><CreateZone zone="flare" x="800" y="0"/></At>
    <Expect tick="0" unit="a" that="not sees(b)"/>
    <Expect tick="1..4" unit="a" that="sees(b)"/>
    <Expect tick="5..6" unit="a" that="not sees(b)"/>
  </Scenario>

  <Scenario id="a-projectile-reveals-as-it-passes-and-may-linger" ticks="20">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="c" type="hero" team="3" x="-900"/>
    <Unit id="b" type="hero" team="2" x="300" y="100"/>
    <At tick="0" unit="a"><Launch projectile="hawk" x="900" y="0"/></At>
    <At tick="0" unit="c"><Launch projectile="comet" x="900" y="0"/></At>
    <Expect tick="0..5" unit="a" that="not sees(b) and not c.sees(b)"/>
    <Expect tick="6" unit="a" that="sees(b)"/>
    <Expect tick="7..19" unit="a" that="not sees(b)"/>
    <Expect tick="6..15" unit="c" that="sees(b)"/>
    <Expect tick="16..19" unit="c" that="not sees(b)"/>
  </Scenario>

  <Scenario id="a-full-pool-says-so" ticks="1" maxUnits="1" maxZones="1" maxProjectiles="1">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a">
      <Reveal radius="1" duration="1s"/><Reveal radius="1" duration="2s"/><Reveal radius="2" duration="1s"/>
      <Reveal radius="3" duration="1s"/><Reveal radius="4" duration="1s"/>
    </At>
    <Expect tick="0" unit="a" event="poolFull" count="1"/>
  </Scenario>
</Riposte>
