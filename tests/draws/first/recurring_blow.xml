<!-- Follows Malefice: three stuns with damage, two seconds apart. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="recurring_blow" aim="unit" range="450/500/550/600" cost="100/110/120/130" cooldown="20/18/16/14s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Targeted"><ApplyBuff buff="recurring_blow"/></Hit></Sequence>
  </Skill>
  <Effects id="blow"><Damage amount="55/70/85/100" type="magical"/><ApplyBuff buff="stun" duration="0.3/0.5/0.7/0.9s"/></Effects>
  <Buff id="recurring_blow" kind="debuff" duration="4s" tenacity="true">
    <OnApplied><Run effects="blow"/></OnApplied>
    <Every period="2s" compress="true"><Run effects="blow"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="recurring_blow"/>
  <Scenario ticks="100">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="recurring_blow" target="b"/></At>
    <Expect tick="48" unit="b" has="Stun" that="health == 1890"/>
    <Expect tick="99" unit="b" buffs="" that="health == 1835"/>
  </Scenario>
</Riposte>
