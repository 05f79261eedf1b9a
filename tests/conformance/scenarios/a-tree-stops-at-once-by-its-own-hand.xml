<!-- A tree that removes or suspends its own entry stops within the tick. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="quit" state="Casting"><Sequence><Damage amount="1"/><RemoveState state="Casting" target="self"/><Damage amount="10"/></Sequence></Skill>
  <Skill id="pause" state="Patient"><Sequence><Damage amount="1"/><ApplyBuff buff="stun" target="self"/><Damage amount="10"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="quit pause">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="7">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="quit"/></At>
    <Expect tick="0..6" unit="a" that="health == 999"/>
    <At tick="0" unit="b"><Cast skill="pause"/></At>
    <Expect tick="0..4" unit="b" that="health == 999"/>
    <Expect tick="5" unit="b" that="health == 989"/>
  </Scenario>
</Riposte>
