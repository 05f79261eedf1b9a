<!-- Follows Ion Shell: a shell on anyone, which hurts the caster's enemies round it but not its wearer. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="stinging_shell" aim="unit" range="800" cost="100/110/120/130" cooldown="9s" state="Casting">
    <Value id="interval" amount="0.2s"/>
    <Sequence><Wait time="0.2s"/><Commit/><ApplyBuff buff="stinging_shell"/></Sequence>
  </Skill>
  <Buff id="stinging_shell" duration="20/22/24/26s">
    <Every period="{stinging_shell.interval}">
      <ForEach at="self" radius="275" team="enemy" includeSelf="false" lacks="Structure">
        <Damage amount="{byLevel(30, 50, 70, 90) * stinging_shell.interval}" type="magical"/>
      </ForEach>
    </Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="stinging_shell"/>
  <Scenario ticks="27">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="200"/><Unit id="c" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Cast skill="stinging_shell" target="b"/></At>
    <Expect tick="26" unit="c" that="health == 1970 and a.health == 2000 and b.health == 2000"/>
  </Scenario>
</Riposte>
