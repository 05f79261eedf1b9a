<Riposte format="1" tickRate="60">
  <!-- A box that hit stop has frozen hits whoever walks into it, and the swing is not stopped again. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <Action id="swing" frames="9"><AttackBox frames="1" x="0..100" damage="10" hitStop="10t"/></Action>
  <Action id="approach" frames="9"><Frames dx="20"/></Action>
  <Scenario ticks="13">
    <Unit id="p" type="dummy" team="1"/>
    <Unit id="first" type="dummy" team="2" x="50"/>
    <Unit id="second" type="dummy" team="2" x="190" facing="180"/>
    <At tick="0" unit="p"><PlayAction action="swing"/></At>
    <At tick="0" unit="second"><PlayAction action="approach"/></At>
    <Expect tick="0..12" unit="first" that="health == 90"/>
    <Expect tick="0..3" unit="second" that="health == 100"/>
    <Expect tick="4..12" unit="second" that="health == 90 and x == 90"/>
    <Expect tick="0..10" unit="p" that="action.frame == 1"/>
    <Expect tick="11" unit="p" that="action.frame == 2"/>
  </Scenario>
</Riposte>
