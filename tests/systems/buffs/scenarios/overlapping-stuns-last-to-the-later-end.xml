<!-- Stuns from two sources cover 0 to 2 s and 1 to 4 s. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="121">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="200"/>
    <At tick="0" unit="b"><ApplyBuff buff="stun" target="a" duration="2s"/></At>
    <At tick="30" unit="c"><ApplyBuff buff="stun" target="a" duration="3s"/></At>
    <Expect tick="0..119" unit="a" has="Stun"/>
    <Expect tick="120" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
