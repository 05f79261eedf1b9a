<!-- A buff applied again keeps its source, its entry and its rhythm, replaces nothing, and only an immunity refuses it. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Drained" priority="10" replaces="Move" refusedBy="Stun"/>
  <Buff id="leech" kind="debuff" flags="Poison" state="Drained" duration="5t"><Every period="3t"><Heal amount="1" target="source"/></Every></Buff>
  <Buff id="clean"><Immunity flags="Poison"/></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><Damage amount="100"/><Damage amount="100" target="b"/><ApplyBuff buff="leech" target="c"/></At>
    <At tick="1" unit="c"><PushState state="Run"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="leech" target="c"/></At>
    <Expect tick="2" unit="c" stack="Run Drained Idle"/>
    <Expect tick="3..5" unit="a" that="health == 901"/>
    <At tick="4" unit="b"><PushState state="Stunned" target="c"/><ApplyBuff buff="leech" target="c"/></At>
    <Expect tick="6..8" unit="a" that="health == 902"/>
    <At tick="7" unit="c"><ApplyBuff buff="clean"/><ApplyBuff buff="leech"/></At>
    <Expect tick="8" unit="c" buffs="leech clean"/>
    <Expect tick="9" unit="c" buffs="clean"/>
    <Expect tick="9" unit="a" that="health == 903"/>
    <Expect tick="9" unit="b" that="health == 900"/>
  </Scenario>
</Riposte>
