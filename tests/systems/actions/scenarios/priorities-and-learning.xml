<Riposte format="1" tickRate="60">
  <!-- Priorities add up over action, tag and cancel. Only known actions whose tag is open are candidates. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="fighter" base="Idle" idleAction="stand" actions="low high"/>
  <Action id="stand" frames="4">
    <CancelTag tag="plain"/><CancelTag tag="favoured" priority="3" active="false"/>
  </Action>
  <Action id="high" frames="2" priority="5"><Command keys="a"/><Cancel tags="plain"/></Action>
  <Action id="low" frames="2" priority="1">
    <Command keys="a"/><Cancel tags="plain"/><Cancel tags="favoured" priority="2"/>
  </Action>
  <Action id="secret" frames="2" priority="9" if="health > 50"><Command keys="a"/><Cancel tags="plain"/></Action>
  <Scenario ticks="31">
    <Unit id="p" type="fighter" team="1"/>
    <At tick="0" unit="p"><Press button="a"/></At>
    <Expect tick="0" unit="p" action="high"/>
    <At tick="4" unit="p"><OpenTag tag="favoured" time="3t"/></At>
    <At tick="6" unit="p"><Press button="a"/></At>
    <Expect tick="6" unit="p" action="low"/>
    <At tick="10" unit="p"><OpenTag tag="favoured" time="3t"/></At>
    <At tick="13" unit="p"><Press button="a"/></At>
    <Expect tick="13" unit="p" action="high" that="not knowsAction(secret)"/>
    <At tick="16" unit="p"><LearnAction action="secret"/><Press button="a"/></At>
    <Expect tick="16" unit="p" action="secret" that="knowsAction(secret) and playing(secret)"/>
    <At tick="20" unit="p"><Damage amount="60"/><ForgetAction action="high"/><Press button="a"/></At>
    <Expect tick="20" unit="p" action="low"/>
    <At tick="24" unit="p"><CloseTag tag="plain" time="5t"/><Press button="a"/></At>
    <Expect tick="24..28" unit="p" action="stand"/>
    <Expect tick="23" unit="p" that="hasTag('plain') and canPlay('low')"/>
    <Expect tick="26" unit="p" that="not hasTag('plain') and not canPlay('low')"/>
    <At tick="28" unit="p"><Press button="a"/></At>
    <Expect tick="29" unit="p" action="low"/>
  </Scenario>
</Riposte>
