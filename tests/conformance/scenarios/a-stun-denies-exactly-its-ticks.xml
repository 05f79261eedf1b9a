<!-- What starts in Resolve counts from the next tick, and what a unit does to itself counts from this one. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="burn" kind="debuff" duration="4t"><Every period="2t"><Damage amount="1"/></Every></Buff>
  <State id="Glow" priority="-1" duration="3t"/>
  <Skill id="bash"><Sequence><ApplyBuff buff="stun"/><ApplyBuff buff="burn"/><PushState state="Glow"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="bash">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><Cast skill="bash" target="b"/></At>
    <At tick="0" unit="c"><Cast skill="bash"/></At>
    <At tick="5" unit="b"><PushState state="Run"/></At>
    <At tick="5" unit="c"><PushState state="Run"/></At>
    <Expect tick="0..5" unit="b" current="Stunned"/>
    <At tick="6" unit="b"><PushState state="Run"/></At>
    <Expect tick="6" unit="b" current="Run"/>
    <Expect tick="5" unit="c" current="Run"/>
    <Expect tick="0..2" unit="b" that="health == 1000"/>
    <Expect tick="3..4" unit="b" that="health == 999"/>
    <Expect tick="5" unit="b" that="health == 998"/>
    <Expect tick="2..3" unit="c" that="health == 999"/>
    <Expect tick="3" unit="b" stack="Stunned Idle Glow"/>
    <Expect tick="4" unit="b" stack="Stunned Idle"/>
    <Expect tick="2" unit="c" stack="Stunned Idle Glow"/>
    <Expect tick="3" unit="c" stack="Stunned Idle"/>
  </Scenario>
</Riposte>
