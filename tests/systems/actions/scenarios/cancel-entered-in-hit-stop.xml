<Riposte format="1" tickRate="60">
  <!-- A cancel entered early in ten ticks of hit stop comes out, though its buffer is four ticks. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="fighter" base="Idle" actions="jab follow"/>
  <Action id="jab" frames="20">
    <Command keys="a"/><Cancel tags="idle"/><CancelTag tag="link" frames="3..4"/>
    <AttackBox frames="3" x="0..100" hitStop="10t"/>
  </Action>
  <Action id="follow" frames="5"><Command keys="b" buffer="4t"/><Cancel tags="link"/></Action>
  <Scenario ticks="14">
    <Unit id="p" type="fighter" team="1"/>
    <Unit id="d" type="dummy" team="2" x="50"/>
    <At tick="0" unit="p"><Press button="a"/></At>
    <At tick="3" unit="p"><Press button="b"/></At>
    <Expect tick="2..12" unit="p" action="jab" that="action.frame == 3"/>
    <Expect tick="13" unit="p" action="follow"/>
  </Scenario>
</Riposte>
