<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Buff id="held" kind="debuff" state="Frozen" duration="1t"/>
  <Zone id="sphere" radius="200" includeSelf="false" duration="20t">
    <WhileInside><ApplyBuff buff="held"/></WhileInside>
  </Zone>
  <Scenario ticks="35">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="100"/>
    <At tick="0" unit="a"><CreateZone zone="sphere" at="b"/></At>
    <At tick="10" unit="a"><CreateZone zone="sphere" at="b"/></At>
    <Expect tick="0..30" unit="b" stack="Frozen Idle"/>
    <Expect tick="31..34" unit="b" stack="Idle"/>
    <Expect tick="0..34" unit="a" stack="Idle"/>
  </Scenario>
</Riposte>
