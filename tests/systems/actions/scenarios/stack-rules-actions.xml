<Riposte format="1" tickRate="60">
  <!-- The stack ends, suspends and refuses an action, and a cancel is not refused by the action that it ends. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <State id="Acting" flags="Act" priority="10" conflicts="Stun" refusedBy="Act"/>
  <State id="Patient" priority="10" conflicts="Stun" onConflict="wait"/>
  <State id="Stunned" flags="Stun" priority="80" duration="5t"/>
  <UnitType id="fighter" base="Idle" actions="swing"/>
  <Action id="swing" frames="10" state="Acting">
    <Command keys="a" buffer="1t"/><Cancel tags="idle again"/><CancelTag tag="again"/>
  </Action>
  <Action id="chant" frames="6" state="Patient"><Frames range="1"><Damage amount="1"/></Frames></Action>
  <Scenario ticks="20">
    <Unit id="p" type="fighter" team="1"/>
    <Unit id="q" type="dummy" team="1"/>
    <Unit id="r" type="dummy" team="1"/>
    <At tick="0" unit="p"><Press button="a"/></At>
    <At tick="2" unit="p"><Press button="a"/></At>
    <Expect tick="2" unit="p" stack="Acting Idle" that="action.frame == 1"/>
    <At tick="4" unit="p"><PushState state="Stunned"/></At>
    <At tick="6" unit="p"><Press button="a"/></At>
    <Expect tick="4..8" unit="p" action="" stack="Stunned Idle"/>
    <At tick="9" unit="p"><Press button="a"/></At>
    <Expect tick="9..18" unit="p" action="swing"/>
    <Expect tick="19" unit="p" action="" stack="Idle"/>
    <At tick="0" unit="q"><PlayAction action="chant"/></At>
    <At tick="2" unit="q"><PushState state="Stunned"/></At>
    <Expect tick="2..6" unit="q" stack="Stunned (Patient) Idle" that="action.frame == 2"/>
    <Expect tick="10" unit="q" action="chant" that="action.frame == 6"/>
    <Expect tick="11" unit="q" action=""/>
    <!-- One that is admitted suspended plays no frame until it is free. -->
    <At tick="0" unit="r"><PushState state="Stunned"/><PlayAction action="chant"/></At>
    <Expect tick="0..4" unit="r" action="chant" that="health == 100"/>
    <Expect tick="5" unit="r" that="health == 99 and action.frame == 1"/>
    <Expect tick="11" unit="r" action=""/>
  </Scenario>
</Riposte>
