<!-- WithState fails when its state is refused or cancelled, and pauses its child while it is suspended. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="try">
    <Fallback><WithState state="Casting"><Sequence><Wait time="3t"/><Damage amount="1"/></Sequence></WithState><Damage amount="100"/></Fallback>
  </Skill>
  <Skill id="bide"><WithState state="Waiting"><Sequence><Wait time="3t"/><Damage amount="1"/></Sequence></WithState></Skill>
  <Skill id="queue" state="Waiting"><Sequence><Damage amount="1"/><Wait time="2t"/><Damage amount="1"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="try bide queue">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <At tick="0" unit="a"><ApplyBuff buff="stun"/><Cast skill="try"/></At>
    <Expect tick="0" unit="a" that="health == 900"/>
    <At tick="0" unit="b"><Cast skill="try"/></At>
    <At tick="1" unit="b"><ApplyBuff buff="stun"/></At>
    <Expect tick="1..9" unit="b" that="health == 900"/>
    <At tick="0" unit="c"><Cast skill="bide"/></At>
    <At tick="1" unit="c"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..7" unit="c" that="health == 1000"/>
    <Expect tick="8" unit="c" stack="Idle" that="health == 999"/>
    <At tick="0" unit="d"><ApplyBuff buff="stun"/><Cast skill="bide"/></At>
    <Expect tick="0..7" unit="d" that="health == 1000"/>
    <Expect tick="8" unit="d" that="health == 999"/>
    <At tick="0" unit="e"><ApplyBuff buff="stun"/><Cast skill="queue"/></At>
    <Expect tick="0..4" unit="e" stack="Stunned (Waiting) Idle" that="health == 1000"/>
    <Expect tick="5..6" unit="e" that="health == 999"/>
    <Expect tick="7" unit="e" that="health == 998"/>
  </Scenario>
</Riposte>
