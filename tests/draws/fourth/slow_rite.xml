<!-- Follows Blood Rite: an area that, after a long warning, hurts and silences. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="slow_rite" aim="point" range="1500" cost="90/100/110/120" cooldown="15/14/13/12s" state="Casting">
    <Sequence><Wait time="0.3s"/><Commit/><CreateZone zone="slow_rite"/></Sequence>
  </Skill>
  <Zone id="slow_rite" radius="600" delay="2.6s" duration="1t" team="enemy" lacks="Structure">
    <OnEnter><Damage amount="105/175/245/315" type="pure"/><ApplyBuff buff="silence" duration="3/4/5/6s"/></OnEnter>
  </Zone>
  <UnitType id="caster" extends="hero" skills="slow_rite"/>
  <Scenario ticks="62">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1500"/>
    <At tick="0" unit="a"><Cast skill="slow_rite" x="1000"/></At>
    <Expect tick="56" unit="b" that="health == 2000"/><Expect tick="61" unit="b" has="Silence" that="health == 1895"/>
  </Scenario>
</Riposte>
