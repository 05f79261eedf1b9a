<!-- A short fight that shows the state stack at work. Each part ends with what it expects. -->
<Riposte format="1" tickRate="30">
  <Flags>Move Dash Cast Stun Root Suppress Slow Magic</Flags>

  <State id="Idle" animation="idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun Root Suppress" animation="run"/>
  <State id="Channelling" flags="Cast Root" priority="35" conflicts="Stun Suppress"/>
  <State id="Dashing" flags="Dash" priority="40" conflicts="Root Stun Suppress" onConflict="suspend"/>
  <!-- Its force is above a root's and a stun's, and below a suppression's. -->
  <State id="Charging" flags="Dash" priority="40" force="85" conflicts="Root Stun Suppress"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <State id="Suppressed" flags="Suppress" priority="90"/>
  <State id="Rooted" flags="Root" priority="-1" force="50"/>
  <State id="Slowed" flags="Slow" priority="-1"/>

  <Buff id="stun" kind="debuff" flags="Magic" state="Stunned" duration="1s" dispel="strong"/>
  <Buff id="root" kind="debuff" flags="Magic" state="Rooted" duration="1s"/>
  <Buff id="suppression" kind="debuff" flags="Magic" state="Suppressed" duration="1s" dispel="none" pierce="1"/>
  <Buff id="chill" kind="debuff" state="Slowed" duration="5s"><Modifier attribute="moveSpeed" percent="-30"/></Buff>
  <Buff id="mud" kind="debuff" state="Slowed" duration="5s"><Modifier attribute="moveSpeed" add="-50"/></Buff>
  <Buff id="ward" duration="3s"><Immunity flags="Magic"/></Buff>

  <Skill id="lunge"><Dash state="Dashing" distance="300" speed="300"/></Skill>
  <Skill id="charge"><Dash state="Charging" distance="600" speed="300"/></Skill>
  <Skill id="drain" cost="50">
    <WithState state="Channelling">
      <Repeat num_cycles="3"><Sequence><Wait time="1s"/><Damage amount="60"/></Sequence></Repeat>
    </WithState>
  </Skill>
  <Skill id="shake_off"><Purge flags="Slow"/></Skill>
  <Skill id="raise_ward"><ApplyBuff buff="ward"/></Skill>
  <Skill id="snare"><ApplyBuff buff="root"/></Skill>
  <Skill id="bolt"><Sequence><Damage amount="80"/><ApplyBuff buff="stun"/></Sequence></Skill>
  <Skill id="mire"><Sequence><ApplyBuff buff="chill"/><ApplyBuff buff="mud"/></Sequence></Skill>
  <Skill id="seize"><ApplyBuff buff="suppression"/></Skill>

  <UnitType id="hero" base="Idle" walkState="Run">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="maxMana" value="300"/>
    <Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <UnitType id="knight" extends="hero" skills="lunge charge drain shake_off raise_ward"/>
  <UnitType id="witch" extends="hero" skills="snare bolt mire seize"/>

  <Scenario ticks="480">
    <Unit id="knight" type="knight" team="1"/>
    <Unit id="witch" type="witch" team="2" x="1200" facing="180"/>

    <!-- Idle, Run, and back to Idle. -->
    <At tick="1" unit="knight"><Move x="200"/></At>
    <Expect tick="1..19" unit="knight" stack="Run Idle"/>
    <Expect tick="22" unit="knight" stack="Idle" that="x == 200"/>

    <!-- A root suspends a dash, which then covers the rest of its way. -->
    <At tick="30" unit="knight"><Cast skill="lunge"/></At>
    <At tick="40" unit="witch"><Cast skill="snare" target="knight"/></At>
    <Expect tick="40..70" unit="knight" stack="(Dashing) Idle Rooted"/>
    <Expect tick="71" unit="knight" stack="Dashing Idle"/>
    <Expect tick="100" unit="knight" stack="Idle" that="x == 500"/>

    <!-- An unstoppable dash ignores the root, but not a suppression. -->
    <At tick="120" unit="knight"><Cast skill="charge"/></At>
    <At tick="125" unit="witch"><Cast skill="snare" target="knight"/></At>
    <At tick="145" unit="witch"><Cast skill="seize" target="knight"/></At>
    <Expect tick="125..144" unit="knight" stack="Charging Idle Rooted"/>
    <Expect tick="145" unit="knight" stack="Suppressed Idle Rooted"/>

    <!-- A stun breaks a three-second channel after two of its three pulses, and refuses a run. -->
    <At tick="200" unit="knight"><Cast skill="drain" target="witch"/></At>
    <At tick="275" unit="witch"><Cast skill="bolt" target="knight"/></At>
    <At tick="285" unit="knight"><Move x="0"/></At>
    <Expect tick="275..305" unit="knight" stack="Stunned Idle"/>
    <Expect tick="310" unit="witch" that="health == 880"/>

    <!-- One purge takes all slows. -->
    <At tick="330" unit="witch"><Cast skill="mire" target="knight"/></At>
    <At tick="345" unit="knight"><Cast skill="shake_off"/></At>
    <Expect tick="330..344" unit="knight" buffs="chill mud" that="moveSpeed == 175"/>
    <Expect tick="345" unit="knight" buffs="" that="moveSpeed == 300"/>

    <!-- An immunity refuses a stun, and a suppression pierces it. -->
    <At tick="375" unit="knight"><Cast skill="raise_ward"/></At>
    <At tick="390" unit="witch"><Cast skill="bolt" target="knight"/></At>
    <At tick="405" unit="witch"><Cast skill="seize" target="knight"/></At>
    <Expect tick="390..404" unit="knight" buffs="ward"/>
    <Expect tick="405" unit="knight" buffs="ward suppression" current="Suppressed"/>
  </Scenario>
</Riposte>
