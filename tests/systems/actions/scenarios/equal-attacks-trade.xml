<Riposte format="1" tickRate="60">
  <!-- Equal attacks on one frame both hit, and both record it. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <UnitType id="dummy" base="Idle"/>
  <Action id="swing" frames="9"><AttackBox frames="2..6" x="0..100" damage="10"/></Action>
  <Include path="../../../../configs/fighter/kestrel.xml"/>
  <Scenario ticks="27">
    <Unit id="p" type="dummy" team="1" y="500"/>
    <Unit id="q" type="dummy" team="2" x="50" y="500" facing="180"/>
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <At tick="0" unit="p"><PlayAction action="swing"/></At>
    <At tick="0" unit="q"><PlayAction action="swing"/></At>
    <Expect tick="1..8" unit="p" that="health == 90 and action.hits == 1"/>
    <Expect tick="1..8" unit="q" that="health == 90 and action.hits == 1"/>
    <At tick="0" unit="a"><Press button="lp"/></At>
    <At tick="0" unit="b"><Press button="lp"/></At>
    <Expect tick="3..25" unit="a" action="hurtStanding" that="health == 9700"/>
    <Expect tick="3..25" unit="b" action="hurtStanding" that="health == 9700"/>
    <Expect tick="26" unit="a" action="stand"/>
    <Expect tick="26" unit="b" action="stand"/>
  </Scenario>
</Riposte>
