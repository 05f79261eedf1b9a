<!-- Each stack of a timed buff goes at its own deadline. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Attribute id="wounds"/>
  <Buff id="bleed" kind="debuff" duration="5t" stacking="timed" maxStacks="500"><Modifier attribute="wounds" add="1"/></Buff>
  <Buff id="saw" duration="60s"><Every period="1t"><ApplyBuff buff="bleed" duration="40s"/></Every></Buff>
  <Buff id="immune" duration="5t"><Immunity mode="dormant"/></Buff>
  <UnitType id="hero" base="Idle"/>
  <UnitType id="creep" base="Idle" maxStackTimers="1"/>

  <Scenario id="in-any-order" ticks="9">
    <Unit id="a" type="hero" buffs="bleed*3"/>
    <At tick="1" unit="a"><ApplyBuff buff="bleed" stacks="10" duration="7t"/><ApplyBuff buff="bleed" stacks="100" duration="1t"/></At>
    <Expect tick="1" unit="a" buffs="bleed*113"/>
    <Expect tick="2..4" unit="a" buffs="bleed*13" that="wounds == 13"/>
    <Expect tick="5..7" unit="a" buffs="bleed*10"/>
    <Expect tick="8" unit="a" buffs=""/>
  </Scenario>
  <Scenario id="the-soonest-give-way" ticks="8">
    <Unit id="a" type="hero" buffs="bleed*400"/>
    <At tick="2" unit="a"><ApplyBuff buff="bleed" stacks="300"/></At>
    <At tick="3" unit="a"><RemoveBuff buff="bleed" stacks="150"/></At>
    <Expect tick="2" unit="a" buffs="bleed*500"/>
    <Expect tick="4" unit="a" buffs="bleed*350"/>
    <Expect tick="5..6" unit="a" buffs="bleed*300"/>
    <Expect tick="7" unit="a" buffs=""/>
  </Scenario>
  <Scenario id="hundreds-of-deadlines" ticks="701">
    <Unit id="a" type="hero" buffs="saw"/>
    <Expect tick="400..600" unit="a" that="wounds == 400"/>
    <Expect tick="700" unit="a" buffs="bleed*300"/>
  </Scenario>
  <Scenario id="they-run-while-dormant-and-move-together" ticks="8">
    <Unit id="a" type="hero" buffs="bleed"/>
    <At tick="2" unit="a"><ApplyBuff buff="bleed"/><ApplyBuff buff="immune"/><ChangeDuration subtract="1t"/></At>
    <Expect tick="3" unit="a" that="stacks(bleed) == 2 and wounds == 0"/>
    <Expect tick="4..5" unit="a" that="stacks(bleed) == 1"/>
    <Expect tick="6" unit="a" that="stacks(bleed) == 0"/>
  </Scenario>
  <Scenario id="death-frees-the-timers-and-a-full-unit-says-so" ticks="10">
    <Unit id="a" type="creep" buffs="bleed"/>
    <At tick="1" unit="a"><ApplyBuff buff="bleed"/><Damage amount="100"/></At>
    <At tick="2" unit="a"><Revive/><ApplyBuff buff="bleed"/></At>
    <At tick="3" unit="a"><ApplyBuff buff="bleed"/></At>
    <At tick="4" unit="a"><ApplyBuff buff="bleed"/></At>
    <Expect tick="0..3" unit="a" event="poolFull" count="0"/>
    <Expect tick="4" unit="a" event="poolFull"/>
    <Expect tick="7..8" unit="a" buffs="bleed*2"/>
    <Expect tick="9" unit="a" buffs=""/>
  </Scenario>
</Riposte>
