<!-- A pause moves later deadlines by its length, and one on its first tick still falls. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Glide" priority="30" conflicts="Stun" onConflict="suspend" duration="4t"/>
  <Skill id="bash"><ApplyBuff buff="stun"/></Skill>
  <UnitType id="hero" base="Idle" skills="bash">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <At tick="0" unit="a"><PushState state="Glide"/><PushState state="Glide" target="b"/><PushState state="Glide" target="c"/></At>
    <At tick="3" unit="d"><Cast skill="bash" target="a"/></At>
    <At tick="2" unit="e"><Cast skill="bash" target="b"/></At>
    <At tick="3" unit="c"><ApplyBuff buff="stun"/></At>
    <Expect tick="3" unit="a" stack="Stunned (Glide) Idle"/>
    <Expect tick="4" unit="a" stack="Stunned Idle"/>
    <Expect tick="2..7" unit="b" stack="Stunned (Glide) Idle"/>
    <Expect tick="8" unit="b" stack="Glide Idle"/>
    <Expect tick="9" unit="b" stack="Idle"/>
    <Expect tick="3..7" unit="c" stack="Stunned (Glide) Idle"/>
    <Expect tick="8" unit="c" stack="Glide Idle"/>
    <Expect tick="9" unit="c" stack="Idle"/>
  </Scenario>
</Riposte>
