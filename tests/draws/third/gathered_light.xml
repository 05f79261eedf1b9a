<!-- Follows Illuminate: a wave that grows with its channel, and shows what it passes. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="200"/><Vision sight="sight"/>
  <Skill id="gathered_light" aim="direction" range="1550" cost="100/125/150/175" cooldown="13s" state="Channelling">
    <Channel time="3s">
      <Every period="0.5s"><Reveal distance="{6 * amount * byLevel(150, 180, 210, 240)}" radius="400" duration="10.34s"/></Every>
      <OnEnd><Launch projectile="gathered_light" amount="{amount}"/></OnEnd>
    </Channel>
  </Skill>
  <Projectile id="gathered_light" speed="900" range="{gathered_light.range}" radius="400" pierce="255" lacks="Structure">
    <Reveal radius="800" lingers="3.34s"/>
    <OnHit><Damage amount="{amount * byLevel(185, 290, 395, 500)}" type="magical"/></OnHit>
  </Projectile>
  <UnitType id="caster" extends="hero" skills="gathered_light"/>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1" level="4"/><Unit id="b" type="hero" team="2" x="1500"/>
    <At tick="0" unit="a"><Cast skill="gathered_light" x="100"/></At><At tick="30" unit="a"><Stop/></At>
    <Expect tick="29" unit="a" that="not sees(b)"/><Expect tick="69" unit="a" that="sees(b) and b.health == 1750"/>
  </Scenario>
</Riposte>
