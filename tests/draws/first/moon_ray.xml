<!-- Follows Lucent Beam: damage and a short stun. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="moon_ray" aim="unit" range="800" cost="90/100/110/120" cooldown="9/8/7/6s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Wait time="0.4s"/><Commit/>
      <Hit flags="Targeted"><Damage amount="75/150/225/300" type="magical"/><ApplyBuff buff="stun" duration="0.6s"/></Hit>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="moon_ray"/>
  <Scenario ticks="22">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="800"/>
    <At tick="0" unit="a"><Cast skill="moon_ray" target="b"/></At>
    <Expect tick="8..20" unit="b" has="Stun" that="health == 1925"/>
    <Expect tick="21" unit="b" lacks="Stun"/>
  </Scenario>
</Riposte>
