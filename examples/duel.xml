<Riposte format="2" tickRate="30">
  <Flags>Stun</Flags>
  <State id="Idle"/>
  <State id="Casting" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="stun" kind="debuff" state="Stunned" duration="2s"/>
  <Skill id="bolt" state="Casting" cooldown="10s">
    <Sequence><Wait time="0.3s"/><Commit/><Damage amount="30"/><ApplyBuff buff="stun"/></Sequence>
  </Skill>
  <UnitType id="hero" base="Idle" skills="bolt"/>
</Riposte>
