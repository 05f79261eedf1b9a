<Riposte format="1" tickRate="60">
  <!-- A hit that an immunity turns away moves nobody. Death ends an action, and revival restores the stance. -->
  <Include path="../../../../configs/fighter/kestrel.xml"/>
  <Flags>Magic</Flags>
  <Buff id="ward"><Immunity flags="Magic"/></Buff>
  <Action id="hex" frames="5">
    <AttackBox frames="1" x="0..100" flags="Magic" damage="10" hitStop="9t" push="50"><OtherChange name="hurt"/></AttackBox>
  </Action>
  <Scenario ticks="26">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <At tick="0" unit="b"><ApplyBuff buff="ward"/></At>
    <At tick="0" unit="a"><PlayAction action="hex"/></At>
    <Expect tick="0..9" unit="b" action="stand" that="health == 10000 and x == 80"/>
    <Expect tick="1" unit="a" that="action.frame == 2"/>
    <At tick="10" unit="b"><Press button="hp"/></At>
    <At tick="12" unit="b"><Damage amount="10000"/></At>
    <Expect tick="12..24" unit="b" action="" stack="Idle"/>
    <Expect tick="24" unit="a" that="health == 10000"/>
    <At tick="25" unit="b"><Revive/></At>
    <Expect tick="25" unit="b" action="stand"/>
  </Scenario>
</Riposte>
