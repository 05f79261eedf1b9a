<!-- No stock disable lets its holder turn, a root does, and a game's own <Turning> adds to the stock one. -->
<Riposte format="2" tickRate="30">
  <Include path="bodies.xml"/>
  <Flags>Statue</Flags>
  <Turning stoppedBy="Statue"/>
  <State id="Statue" flags="Statue"/>
  <Buff id="statue" state="Statue" duration="1s"/>

  <Scenario id="disables" ticks="32">
    <Unit id="a" type="ghost" buffs="stun"/><Unit id="b" type="ghost" buffs="sleep"/>
    <Unit id="c" type="ghost" buffs="knock_up"/><Unit id="d" type="ghost" buffs="suppression"/>
    <Unit id="e" type="ghost" buffs="stasis"/><Unit id="r" type="ghost" buffs="root"/>
    <At tick="1" unit="a"><Face x="0" y="100"/></At><At tick="1" unit="b"><Face x="0" y="100"/></At>
    <At tick="1" unit="c"><Face x="0" y="100"/></At><At tick="1" unit="d"><Face x="0" y="100"/></At>
    <At tick="1" unit="e"><Face x="0" y="100"/></At><At tick="1" unit="r"><Face x="0" y="100"/></At>
    <At tick="31" unit="a"><Face x="0" y="100"/></At>
    <Expect tick="1" unit="r" that="facing == 90 and a.facing + b.facing + c.facing + d.facing + e.facing == 0"/>
    <Expect tick="31" unit="a" that="facing == 90"/>
  </Scenario>
  <Scenario id="a-walker-faces-its-way-once-it-can" ticks="32">
    <Unit id="a" type="ghost" buffs="statue"/>
    <At tick="1" unit="a"><Move x="0" y="900"/></At>
    <Expect tick="29" unit="a" that="facing == 0 and y == 290"/>
    <Expect tick="31" unit="a" that="facing == 90 and y == 310"/>
  </Scenario>
</Riposte>
