<!-- A copy has the original's type, level, skills and resources, and the caster's side. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="gold" persist="true"/><Resource id="model"/>
  <Buff id="hardy"><Modifier attribute="maxHealth" add="100/200/300"/></Buff>
  <Buff id="haste"/>
  <Skill id="hardy" passive="hardy"/>
  <Effects id="mirror">
    <Summon copyOf="target" distance="50"><SetResource resource="model" value="{other}"/></Summon>
  </Effects>
  <UnitType id="mage" base="Idle"/>
  <UnitType id="brute" base="Idle" skills="hardy"/>

  <Scenario id="of-an-enemy" ticks="2">
    <Unit id="a" type="mage" team="1"/>
    <Unit id="b" type="brute" team="2" x="300" level="2" skillLevels="hardy*3" buffs="haste"/>
    <At tick="0" unit="b"><Damage amount="50"/><AddResource resource="gold" amount="9"/></At>
    <At tick="0" unit="a"><Run effects="mirror" target="b"/></At>
    <Expect tick="1" unit="a" that="lastSummon(brute).level == 2 and lastSummon(brute).team == 1 and lastSummon(brute).model == b"/>
    <Expect tick="1" unit="a" that="lastSummon(brute).maxHealth == 400 and lastSummon(brute).health == 350"/>
    <Expect tick="1" unit="a" that="lastSummon(brute).gold == 0 and lastSummon(brute).stacks(haste) == 0"/>
  </Scenario>
  <Scenario id="of-the-dead-and-the-gone" ticks="4">
    <Unit id="a" type="mage" team="1"/><Unit id="b" type="brute" team="2" x="300"/>
    <At tick="0" unit="b"><Damage amount="999"/></At>
    <At tick="1" unit="a"><Run effects="mirror" target="b"/></At>
    <At tick="2" unit="b"><Despawn/></At>
    <At tick="3" unit="a"><Run effects="mirror" target="b"/></At>
    <Expect tick="1..3" unit="a" that="summons(brute) == 1 and lastSummon(brute).health == 200"/>
  </Scenario>
</Riposte>
