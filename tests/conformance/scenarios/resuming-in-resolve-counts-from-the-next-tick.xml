<!-- An ally's purge frees a suspended entry in Resolve, and its clock runs from the next tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Glide" priority="30" conflicts="Stun" onConflict="suspend" duration="4t"/>
  <Skill id="free"><Purge strength="strong"/></Skill>
  <Skill id="slow" state="Patient"><Sequence><Wait time="4t"/><Damage amount="10" target="self"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="free slow">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Glide"/><Cast skill="slow"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="3" unit="b"><Cast skill="free" target="a"/></At>
    <Expect tick="3..6" unit="a" stack="Patient Glide Idle" that="health == 1000"/>
    <Expect tick="7" unit="a" stack="Idle" that="health == 990"/>
  </Scenario>
</Riposte>
