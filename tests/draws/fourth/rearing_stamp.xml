<!-- Follows Hoof Stomp: a wind-up in which the caster can walk but not attack, and then a stun all round. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <State id="Rearing" flags="NoAttack" priority="-5" force="30" conflicts="Stun"/>
  <Skill id="rearing_stamp" aim="none" cost="100/110/120/130" cooldown="18/16/14/12s" state="Rearing" refusedBy="NoCast" keepsOrders="true">
    <Sequence>
      <Wait time="0.5s"/>
      <ForEach radius="325" team="enemy" lacks="Structure">
        <Damage amount="70/140/210/280" type="magical"/><ApplyBuff buff="stun" duration="1.6/1.8/2/2.2s"/>
      </ForEach>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="rearing_stamp"/>
  <Scenario ticks="13">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="450"/>
    <At tick="0" unit="a"><Move x="1000"/><Cast skill="rearing_stamp"/></At>
    <Expect tick="5" unit="a" has="NoAttack" current="Run"/><Expect tick="12" unit="b" has="Stun" that="health == 1930"/>
  </Scenario>
</Riposte>
