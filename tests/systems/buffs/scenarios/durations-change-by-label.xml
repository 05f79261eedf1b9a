<!-- A knock-up is prolonged, a stun halved, and a slow cut to nothing. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="aloft" kind="debuff" flags="Airborne" duration="10t"/>
  <Buff id="chill" kind="debuff" flags="Slow" duration="1s"><OnExpired><AddResource resource="tally" amount="1"/></OnExpired></Buff>
  <Scenario ticks="21">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="aloft"/><ApplyBuff buff="stun"/><ApplyBuff buff="chill"/></At>
    <At tick="4" unit="a"><ChangeDuration flags="Airborne" add="10t"/><ChangeDuration flags="Stun" multiply="0.5"/></At>
    <At tick="4" unit="a"><ChangeDuration buff="chill" subtract="5s"/></At>
    <Expect tick="4..16" unit="a" buffs="aloft stun" that="tally == 1"/>
    <Expect tick="17..19" unit="a" buffs="aloft"/>
    <Expect tick="20" unit="a" buffs=""/>
  </Scenario>
</Riposte>
