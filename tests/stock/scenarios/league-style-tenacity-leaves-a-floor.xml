<!-- Three halves would leave 3 ticks of a stun; the floor of 0.3 s leaves 6. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/league-style.xml"/>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="grit" stacks="3"/><ApplyBuff buff="stun"/></At>
    <Expect tick="0..5" unit="a" has="Stun" that="tenacity == 0.875"/>
    <Expect tick="6" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
