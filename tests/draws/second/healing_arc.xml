<!-- Follows Shadow Wave: heals the caster and a chain of allies, and hurts the enemies beside each. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="healing_arc" aim="unit" range="800" cost="90" cooldown="10/9/8/7s" state="Casting">
    <Value id="power" amount="85/105/125/145"/>
    <Target team="ally" lacks="Structure"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <If test="target != self"><Run effects="healing_arc" target="self"/></If>
      <Launch projectile="healing_arc"/>
    </Sequence>
  </Skill>
  <Projectile id="healing_arc" speed="20000" homing="true" dodgeable="false" team="ally" lacks="Structure"
              bounces="2/3/4/5" bounceRange="475">
    <OnHit><Run effects="healing_arc"/></OnHit>
  </Projectile>
  <Effects id="healing_arc">
    <Heal amount="{healing_arc.power}"/>
    <ForEach at="target" radius="185" team="enemy"><Damage amount="{healing_arc.power}" type="physical"/></ForEach>
  </Effects>
  <UnitType id="caster" extends="hero" skills="healing_arc"/>
  <Scenario ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="foe" type="hero" team="2" x="750"/>
    <Unit id="b" type="hero" team="1" x="700"/><Unit id="c" type="hero" team="1" x="800"/>
    <Unit id="d" type="hero" team="1" x="1200"/><Unit id="e" type="hero" team="1" x="1600"/>
    <At tick="0" unit="a"><ForEach team="ally"><Damage amount="500"/></ForEach><Cast skill="healing_arc" target="b"/></At>
    <Expect tick="14" unit="a" that="health == 1585 and d.health == 1585 and e.health == 1500 and foe.health == 1830"/>
  </Scenario>
</Riposte>
