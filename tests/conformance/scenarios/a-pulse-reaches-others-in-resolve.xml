<!-- What a pulse does to another unit lands in Resolve, after that tick's orders, and has the buff's source. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="recoil" duration="2t"><Every period="2t"><ApplyBuff buff="stun" target="source"/></Every></Buff>
  <Buff id="seize" duration="2t"><Every period="2t"><ApplyBuff buff="stun"/></Every></Buff>
  <Skill id="jab" state="Casting"><Damage amount="10"/></Skill>
  <UnitType id="hero" base="Idle" skills="jab">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="recoil" target="b"/><ApplyBuff buff="seize" target="c"/></At>
    <At tick="2" unit="a"><Cast skill="jab" target="b"/></At>
    <At tick="2" unit="c"><Cast skill="jab" target="b"/></At>
    <Expect tick="2" unit="b" that="health == 990"/>
    <Expect tick="2..7" unit="a" current="Stunned"/>
    <Expect tick="8" unit="a" current="Idle"/>
    <Expect tick="2..6" unit="c" current="Stunned"/>
    <Expect tick="7" unit="c" current="Idle"/>
  </Scenario>
</Riposte>
