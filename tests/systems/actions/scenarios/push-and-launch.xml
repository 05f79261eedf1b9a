<Riposte format="1" tickRate="60">
  <!-- Push and launch wait for the hit stop, and meet weight or stability. A tie goes to the hurt box. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="heavy" base="Idle" actions="flinch">
    <HurtBox x="-10..10" weight="30" stability="999" stunResistance="4t" defence="-0.5"/>
  </UnitType>
  <UnitType id="steady" base="Idle">
    <HurtBox x="-10..10" priority="1" weight="999" stability="80" defence="0.75" groups="strike shield"/>
  </UnitType>
  <Action id="flinch" name="hurt" frames="2"><Cancel tags="idle"/><Frames range="2" loop="2"/></Action>
  <Action id="slam" frames="9">
    <AttackBox frames="1" x="0..100" y="-50..50" damage="20" stun="10t" stagger="32" push="100" launch="50"
               pushTime="4t" hitStop="5t" victimStop="2t"><OtherChange name="hurt"/></AttackBox>
  </Action>
  <Action id="breaker" frames="9"><AttackBox x="0..100" beats="shield"><Damage amount="7"/></AttackBox></Action>
  <Scenario ticks="13">
    <Unit id="p" type="dummy" team="1"/>
    <Unit id="h" type="heavy" team="2" x="50" y="20"/>
    <Unit id="s" type="steady" team="2" x="50"/>
    <Unit id="friend" type="dummy" team="1" x="50"/>
    <Unit id="q" type="dummy" team="1" y="500"/>
    <Unit id="t" type="steady" team="2" x="50" y="500"/>
    <At tick="0" unit="p"><PlayAction action="slam"/></At>
    <Expect tick="0..5" unit="p" that="action.frame == 1"/>
    <Expect tick="0..2" unit="h" action="flinch" that="x == 50 and health == 70"/>
    <Expect tick="4" unit="h" that="z == 20"/>
    <Expect tick="6..12" unit="h" that="x == 120 and z == 0"/>
    <Expect tick="9" unit="h" action="flinch"/>
    <Expect tick="10" unit="h" action=""/>
    <Expect tick="6..12" unit="s" that="x == 70 and z == 0 and health == 95"/>
    <Expect tick="12" unit="friend" that="health == 100"/>
    <At tick="0" unit="q"><PlayAction action="breaker"/></At>
    <Expect tick="0..12" unit="t" that="health == 93"/>
  </Scenario>
</Riposte>
