<!-- Follows Moon Glaives: each attack goes on to other enemies, weaker each time. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="skipping_blade" passive="skipping_blade"><Value id="reach" amount="500"/></Skill>
  <Buff id="skipping_blade" extends="breakable">
    <On signal="hit" attacks="only">
      <ForEach at="other" radius="{skipping_blade.reach}" team="enemy" where="target != other" count="1">
        <Launch projectile="skipping_blade" from="other"/>
      </ForEach>
    </On>
  </Buff>
  <Projectile id="skipping_blade" speed="900" homing="true" bounces="2/3/4/5" bounceRange="{skipping_blade.reach}" bounceBack="true">
    <OnHit><Damage amount="{attackDamage * pow(byLevel(0.5, 0.55, 0.6, 0.65), stacks)}" type="physical"/></OnHit>
  </Projectile>
  <UnitType id="caster" extends="archer" skills="skipping_blade"/>
  <Scenario ticks="40">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="200"/><Unit id="c" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Attack target="b"/></At><At tick="5" unit="a"><Stop/></At>
    <Expect tick="39" unit="b" that="health == 2000 - 100 - 25 and c.health == 2000 - 50 - 12.5"/>
  </Scenario>
</Riposte>
