<!-- Follows Open Wounds: a slow that eases by steps, on a victim whose attackers heal. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="raw_wound" aim="unit" range="300/400/500/600" cost="90" cooldown="30/25/20/15s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.2s"/><Commit/><Hit flags="Targeted"><ApplyBuff buff="raw_wound"/></Hit></Sequence>
  </Skill>
  <Buff id="raw_wound" extends="control" state="Slowed" duration="7s">
    <Modifier attribute="moveSpeed" percent="{-clamp(10 * (ceil(remaining(raw_wound)) - 1), 10, 50)}" live="true"/>
    <On signal="damageTaken" if="other.ally(source)"><Heal target="other" amount="{amount * byLevel(0.2, 0.3, 0.4, 0.5)}"/></On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="raw_wound"/>
  <Scenario ticks="130">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="300"/><Unit id="c" type="hero" team="1"/>
    <At tick="0" unit="a"><Cast skill="raw_wound" target="b"/></At>
    <At tick="10" unit="c"><Damage amount="500"/><Damage target="b" amount="100"/></At>
    <Expect tick="30" unit="b" that="moveSpeed == 150 and c.health == 1520"/>
    <Expect tick="70" unit="b" that="moveSpeed == 210"/><Expect tick="129" unit="b" that="moveSpeed == 270"/>
  </Scenario>
</Riposte>
