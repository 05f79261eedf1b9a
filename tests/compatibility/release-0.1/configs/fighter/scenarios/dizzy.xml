<Riposte format="1" tickRate="60">
  <!-- A stun ends a blow and refuses walking and guarding, all by the stack's rule. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="26">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <At tick="0" unit="a"><Press button="hp"/></At>
    <At tick="5" unit="a"><ApplyBuff buff="dizzy" duration="20t"/></At>
    <At tick="6" unit="a"><Hold button="right"/></At>
    <At tick="15" unit="a"><Release button="right"/><Hold button="left"/></At>
    <Expect tick="5..24" unit="a" action="stand" stack="Stunned Idle" that="x == 0"/>
    <Expect tick="25" unit="a" action="guard" stack="Moving Idle"/>
    <Expect tick="25" unit="b" that="health == 10000"/>
  </Scenario>
</Riposte>
