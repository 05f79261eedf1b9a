<!-- The dash has the same flag, and takes only its own away. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="disarm" kind="debuff" state="Disarmed" duration="1s"/>
  <Scenario ticks="31">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="disarm"/><PushState state="Dashing"/></At>
    <Expect tick="19" unit="a" current="Dashing"/>
    <Expect tick="20..29" unit="a" has="Disarm" lacks="Dash"/>
    <Expect tick="30" unit="a" lacks="Disarm"/>
  </Scenario>
</Riposte>
