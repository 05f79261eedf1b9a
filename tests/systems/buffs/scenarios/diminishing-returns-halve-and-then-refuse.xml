<!-- Full, half, quarter, immune; the count is forgotten 15 s after the last that landed. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="stunned_lately" duration="15s" stacking="stack" dispel="none">
    <Diminish flags="Stun" factor="1/0.5/0.25/0"/>
  </Buff>
  <Scenario ticks="561">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="40" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="80" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="120" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="530" unit="a"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..29" unit="a" has="Stun"/>
    <Expect tick="40..54" unit="a" has="Stun"/>
    <Expect tick="80..87" unit="a" has="Stun"/>
    <Expect tick="530..559" unit="a" has="Stun"/>
    <Expect tick="30" unit="a" lacks="Stun"/>
    <Expect tick="55" unit="a" lacks="Stun"/>
    <Expect tick="88..529" unit="a" lacks="Stun"/>
    <Expect tick="560" unit="a" lacks="Stun"/>
  </Scenario>
</Riposte>
