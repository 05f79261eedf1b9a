<Riposte format="1" tickRate="60">
  <!-- At any speed every hit lands, every effect runs, and a one-frame window can be used. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="fast" base="Idle" actions="follow"><Base attribute="attackSpeed" value="8"/></UnitType>
  <UnitType id="slow" base="Idle"><Base attribute="attackSpeed" value="0.5"/></UnitType>
  <Action id="flurry" frames="24" hits="3" hitInterval="2" speed="{attackSpeed}">
    <AttackBox frames="10..14" x="0..100" damage="10"/>
    <CancelTag tag="link" frames="11"/>
    <Frames range="3..5" each="true" dx="1"><Damage amount="1"/></Frames>
  </Action>
  <Action id="follow" frames="5"><Command keys="b" buffer="1t"/><Cancel tags="link"/></Action>
  <Scenario ticks="51">
    <Unit id="p" type="fast" team="1"/>
    <Unit id="d" type="dummy" team="2" x="50"/>
    <Unit id="q" type="fast" team="1" y="100"/>
    <Unit id="s" type="slow" team="1" y="200"/>
    <Unit id="e" type="dummy" team="2" x="50" y="200"/>
    <At tick="0" unit="p"><PlayAction action="flurry"/></At>
    <Expect tick="0" unit="p" that="health == 97 and x == 3"/>
    <Expect tick="1..50" unit="d" that="health == 70"/>
    <Expect tick="2" unit="p" action="flurry" that="action.frame == 24"/>
    <Expect tick="3" unit="p" action=""/>
    <At tick="0" unit="q"><PlayAction action="flurry"/></At>
    <At tick="2" unit="q"><Press button="b"/></At>
    <Expect tick="2" unit="q" action="follow"/>
    <At tick="0" unit="s"><PlayAction action="flurry"/></At>
    <Expect tick="18..21" unit="e" that="health == 90"/>
    <Expect tick="26..50" unit="e" that="health == 70"/>
    <Expect tick="47" unit="s" action="flurry" that="health == 97 and x == 3"/>
    <Expect tick="48" unit="s" action=""/>
  </Scenario>
</Riposte>
