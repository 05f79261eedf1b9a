<!-- A skill's Wait that is due on the first tick of a pause still falls, once the tree resumes. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="slow" state="Patient"><Sequence><Wait time="4t"/><Damage amount="10" target="self"/></Sequence></Skill>
  <Skill id="bash"><ApplyBuff buff="stun"/></Skill>
  <UnitType id="hero" base="Idle" skills="slow bash">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="slow"/></At>
    <At tick="3" unit="b"><Cast skill="bash" target="a"/></At>
    <Expect tick="3..8" unit="a" that="health == 1000"/>
    <Expect tick="9" unit="a" stack="Idle" that="health == 990"/>
  </Scenario>
</Riposte>
