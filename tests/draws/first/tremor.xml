<!-- Follows Aftershock: each of the caster's skills also stuns those round it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="tremor" passive="tremor"/>
  <Buff id="tremor" extends="breakable">
    <On signal="cast" flags="Spell">
      <ForEach at="self" radius="350" team="enemy" lacks="Structure">
        <Damage amount="65/90/115/140" type="magical"/><ApplyBuff buff="stun" duration="1/1.1/1.2/1.3s"/>
      </ForEach>
    </On>
  </Buff>
  <Skill id="stamp" aim="none" flags="Spell"><Heal amount="1"/></Skill>
  <UnitType id="caster" extends="hero" skills="tremor stamp"/>
  <Scenario ticks="22">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="stamp"/></At>
    <Expect tick="1..18" unit="b" has="Stun" that="health == 1935"/>
    <Expect tick="21" unit="b" lacks="Stun"/>
  </Scenario>
</Riposte>
