<!-- Nothing hostile lands, even what pierces a debuff immunity. The unit acts as usual. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Buff id="piercing_stun" extends="stun" pierce="1"/>
  <Scenario ticks="21">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="foe" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="invulnerable"/><Cast skill="channel"/></At>
    <At tick="2" unit="foe">
      <ApplyBuff buff="slow" target="a"/>
      <ApplyBuff buff="root" target="a"/>
      <ApplyBuff buff="silence" target="a"/>
      <ApplyBuff buff="disarm" target="a"/>
      <ApplyBuff buff="fear" target="a"/>
      <ApplyBuff buff="sleep" target="a"/>
      <ApplyBuff buff="stun" target="a"/>
      <ApplyBuff buff="taunt" target="a"/>
      <ApplyBuff buff="hex" target="a"/>
      <ApplyBuff buff="knock_up" target="a"/>
      <ApplyBuff buff="suppression" target="a"/>
      <ApplyBuff buff="stasis" target="a"/>
      <ApplyBuff buff="piercing_stun" target="a"/>
      <Damage amount="50" type="pure" target="a"/>
      <Knockback target="a" distance="100" duration="5t" state="Displaced"/>
    </At>
    <At tick="20" unit="foe"><Damage amount="50" type="pure" target="a"/></At>
    <Expect tick="0..9" unit="a" stack="Channelling Idle Invulnerable" buffs="invulnerable" that="health == 1000 and x == 0"/>
    <Expect tick="20" unit="a" that="health == 950"/>
  </Scenario>
</Riposte>
