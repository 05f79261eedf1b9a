<!-- Follows Chaos Strike: a third of attacks are critical by a random share, and heal. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="wild_blow" passive="wild_blow"/>
  <Buff id="wild_blow" extends="breakable">
    <On signal="attacking" chance="0.3333" distribution="pseudo">
      <Empower multiply="{random(1.2, byLevel(1.4, 1.8, 2.2, 2.6))}" critical="true"/>
    </On>
    <On signal="damageDealt" attacks="only" if="isCritical()"><Heal amount="{amount * byLevel(0.3, 0.4, 0.5, 0.6)}"/></On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="wild_blow"/>
  <Scenario ticks="200">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Damage amount="1000"/><Attack target="b"/></At>
    <Expect tick="0..199" unit="a" event="healed" count="1..6"/>
    <Expect tick="199" unit="b" that="760 &lt; health &lt;= 980 and a.health >= 1036"/>
  </Scenario>
</Riposte>
