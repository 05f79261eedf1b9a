<!-- Follows Penitence: slows an enemy, and whoever attacks it attacks faster. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="marked_sinner" aim="unit" range="800" cost="80/90/100/110" cooldown="20/17/14/11s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.3s"/><Commit/><Launch projectile="marked_sinner"/></Sequence>
  </Skill>
  <Projectile id="marked_sinner" speed="1400" homing="true">
    <OnHit><Hit flags="Targeted"><Damage amount="50/75/100/125" type="pure"/><ApplyBuff buff="marked_sinner"/></Hit></OnHit>
  </Projectile>
  <Buff id="marked_sinner" extends="control" state="Slowed" duration="5/6/7/8s">
    <Modifier attribute="moveSpeed" percent="-12/-18/-24/-30"/>
    <Aura buff="zeal" radius="3000" team="enemy" where="target.attackTarget == self"/>
  </Buff>
  <Buff id="zeal"><Modifier attribute="attackSpeed" add="0.2/0.4/0.6/0.8"/></Buff>
  <UnitType id="caster" extends="hero" skills="marked_sinner"/>
  <Scenario ticks="30">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="700"/><Unit id="c" type="hero" team="1" x="800"/>
    <At tick="0" unit="a"><Cast skill="marked_sinner" target="b"/></At>
    <At tick="20" unit="c"><Attack target="b"/></At>
    <Expect tick="29" unit="b" that="moveSpeed == 264 and c.attackSpeed == 1.2 and a.attackSpeed == 1"/>
  </Scenario>
</Riposte>
