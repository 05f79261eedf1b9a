<!-- There is one entry for each state and owner; an owned one ignores the state's duration, and RemoveState takes all. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Glow" flags="Magic" priority="5" duration="2t"/>
  <Buff id="shine" state="Glow" dispel="none"/>
  <Skill id="pose" state="Glow"><Sequence><Wait time="6t"/><Damage amount="10"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="pose">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Glow"/><ApplyBuff buff="shine"/><Cast skill="pose"/></At>
    <Expect tick="0..1" unit="a" stack="Glow Glow Glow Idle"/>
    <Expect tick="2..3" unit="a" stack="Glow Glow Idle"/>
    <At tick="4" unit="a"><RemoveState flags="Magic Poison"/></At>
    <Expect tick="4..7" unit="a" stack="Idle" buffs="" that="health == 1000"/>
  </Scenario>
</Riposte>
