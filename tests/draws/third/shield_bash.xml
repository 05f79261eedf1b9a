<!-- Follows Dragon Tail: stuns a unit and those that touch it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="shield_bash" aim="unit" range="150" cost="70/80/90/100" cooldown="16/14/12/10s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Hit flags="Targeted">
      <ForEach at="target" radius="25" team="enemy" lacks="Structure">
        <Damage amount="60/90/120/150" type="magical"/><ApplyBuff buff="stun" duration="1.8/2/2.2/2.4s"/>
      </ForEach>
    </Hit>
  </Skill>
  <UnitType id="caster" extends="hero" skills="shield_bash"/>
  <Scenario ticks="2">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/><Unit id="c" type="hero" team="2" x="120"/>
    <At tick="0" unit="a"><Cast skill="shield_bash" target="b"/></At>
    <Expect tick="1" unit="c" has="Stun" that="health == 1940 and b.has(Stun)"/>
  </Scenario>
</Riposte>
