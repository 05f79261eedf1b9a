<!-- Follows Cold Feet: hurts for four seconds and then freezes, unless the victim gets far from where it began. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="creeping_frost" aim="unit" range="700/800/900/1000" cost="110/115/120/125" cooldown="15/13/11/9s" refusedBy="NoCast">
    <Target team="enemy" lacks="Structure"/>
    <Hit flags="Targeted"><ApplyBuff buff="creeping_frost"/></Hit>
  </Skill>
  <Buff id="creeping_frost" kind="debuff" duration="4s">
    <Var id="fromX" value="{x}"/><Var id="fromY" value="{y}"/>
    <Every period="1s"><Damage amount="20/40/60/80" type="magical"/></Every>
    <On signal="moved" if="distanceTo(fromX, fromY) > byLevel(725, 750, 775, 800)" charges="1"/>
    <OnExpired><ApplyBuff buff="stun" duration="1.8/2.2/2.6/3s"/></OnExpired>
  </Buff>
  <UnitType id="caster" extends="hero" skills="creeping_frost"/>
  <Scenario id="stays" ticks="85">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="creeping_frost" target="b"/></At>
    <Expect tick="84" unit="b" has="Stun" that="health == 1920"/>
  </Scenario>
  <Scenario id="runs" ticks="85">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="creeping_frost" target="b"/></At><At tick="1" unit="b"><Move x="3000"/></At>
    <Expect tick="84" unit="b" buffs="" that="health == 1960"/>
  </Scenario>
</Riposte>
