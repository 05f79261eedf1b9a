<!-- Bounces, pierces, radii, and the limits on stacks and summons. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Attribute id="extra"/>
  <Buff id="talent"><Modifier attribute="extra" add="1"/></Buff>
  <Buff id="sting" stacking="stack" maxStacks="{2 + source.extra}"/>
  <Projectile id="glaive" speed="1000" homing="true" bounces="{1 + extra}" bounceRange="150"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Projectile id="lance" speed="1000" range="500" radius="10/50" pierce="0/2"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Effects id="raise"><Summon type="hero" limit="1/2"/></Effects>
  <UnitType id="hero" base="Idle"/>

  <Scenario id="bounces-are-as-at-the-launch" ticks="8">
    <Unit id="a" type="hero" team="1" buffs="talent"/>
    <Unit id="b" type="hero" team="2" x="100"/><Unit id="c" type="hero" team="2" x="200"/>
    <Unit id="d" type="hero" team="2" x="300"/><Unit id="e" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Launch projectile="glaive" at="b"/><RemoveBuff buff="talent"/></At>
    <Expect tick="7" unit="d" that="health == 90 and e.health == 100"/>
  </Scenario>
  <Scenario id="pierce-and-radius-go-by-level" ticks="14">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100" y="40"/><Unit id="c" type="hero" team="2" x="200"/>
    <Unit id="d" type="hero" team="2" x="300"/><Unit id="e" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Launch projectile="lance" at="e"/></At>
    <Expect tick="6" unit="b" that="health == 100 and c.health == 90 and d.health == 100"/>
    <At tick="7" unit="a"><SetLevel level="2"/></At>
    <At tick="8" unit="a"><Launch projectile="lance" at="e"/></At>
    <Expect tick="13" unit="b" that="health == 90 and c.health == 80 and d.health == 90 and e.health == 100"/>
  </Scenario>
  <Scenario id="a-limit-that-falls-takes-no-stacks" ticks="2">
    <Unit id="a" type="hero" buffs="talent"/>
    <At tick="0" unit="a"><ApplyBuff buff="sting" stacks="9"/></At>
    <At tick="1" unit="a"><RemoveBuff buff="talent"/><ApplyBuff buff="sting"/></At>
    <Expect tick="0..1" unit="a" that="stacks(sting) == 3"/>
  </Scenario>
  <Scenario id="the-summon-limit-goes-by-level" ticks="6">
    <Unit id="a" type="hero"/><Unit id="b" type="hero" level="2"/>
    <At tick="0" unit="a"><Run effects="raise"/><Run effects="raise"/><Run effects="raise"/></At>
    <At tick="0" unit="b"><Run effects="raise"/><Run effects="raise"/><Run effects="raise"/></At>
    <Expect tick="5" unit="a" that="summons(hero) == 1 and b.summons(hero) == 2"/>
  </Scenario>
</Riposte>
