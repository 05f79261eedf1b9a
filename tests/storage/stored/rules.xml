<!-- The rules of the stored files beside this one, which docs/formats.md says how to make. Editing them changes their hash. -->
<Riposte format="1" tickRate="30">
  <Flags>Cast Stun</Flags>
  <State id="Idle"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="stun" kind="debuff" state="Stunned" duration="0.5s"/>
  <Skill id="bolt" state="Casting" cooldown="10s">
    <Sequence><Wait time="0.3s"/><Commit/><Damage amount="80"/><ApplyBuff buff="stun"/></Sequence>
  </Skill>
  <UnitType id="hero" base="Idle" skills="bolt"/>
  <Scenario ticks="30">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="9" unit="b" current="Stunned" that="health == 20"/>
  </Scenario>
</Riposte>
