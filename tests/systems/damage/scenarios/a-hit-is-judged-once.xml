<!-- An immunity, a dodge and a spell shield each stop all of it; pierce carries its debuffs through; allies are not stopped. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="ward"><Immunity flags="Magic"/></Buff>
  <Buff id="blur"><Block as="dodge" attacks="only"/></Buff>
  <Buff id="veil"><Block attacks="excluded" charges="1"/></Buff>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="200"/>
    <At tick="0" unit="b"><ApplyBuff buff="ward"/><ApplyBuff buff="blur"/><ApplyBuff buff="veil"/></At>
    <At tick="0" unit="a"><Hit target="b" flags="Magic"><Damage amount="10"/><ApplyBuff buff="stun" duration="1t"/><OnBlocked><AddResource resource="tally" amount="1" target="source"/></OnBlocked></Hit></At>
    <At tick="1" unit="a"><Hit target="b" attack="true"><Damage amount="10"/><ApplyBuff buff="stun" duration="1t"/><OnBlocked><AddResource resource="tally" amount="1" target="source"/></OnBlocked></Hit></At>
    <At tick="2" unit="c"><Hit target="b"><Damage amount="1"/></Hit></At>
    <At tick="3" unit="a"><Hit target="b" ><Damage amount="10"/><ApplyBuff buff="stun" duration="1t"/><OnBlocked><AddResource resource="tally" amount="1" target="source"/></OnBlocked></Hit></At>
    <At tick="4" unit="a"><Hit target="b" flags="Magic" pierce="1"><Damage amount="10"/><ApplyBuff buff="stun" duration="1t"/><OnBlocked><AddResource resource="tally" amount="1" target="source"/></OnBlocked></Hit></At>
    <Expect tick="0..1" unit="b" buffs="ward blur veil" that="health == 1000"/>
    <Expect tick="3" unit="b" buffs="ward blur" that="health == 999"/>
    <Expect tick="4" unit="b" has="Stun" that="health == 989"/>
    <Expect tick="4" unit="a" that="tally == 3"/>
  </Scenario>
</Riposte>
