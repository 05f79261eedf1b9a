<!-- A cast is refused while it runs or cools down, out of range, short of mana, or when its state is. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Skill id="bolt" state="Casting" cost="150" cooldown="4t" range="300"><Sequence><Wait time="1t"/><Damage amount="10"/></Sequence></Skill>
  <Skill id="long"><Sequence><Damage amount="1"/><Wait time="3t"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="bolt long">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="11">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="300"/>
    <Unit id="far" type="hero" team="2" x="300.0001"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="far"/><PushState state="Stunned"/><Cast skill="bolt" target="b"/><RemoveState state="Stunned"/></At>
    <Expect tick="0" unit="a" that="mana == 300"/>
    <At tick="1" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="1..4" unit="a" that="mana == 150"/>
    <At tick="4" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="5" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="5" unit="a" that="mana == 0"/>
    <At tick="9" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="6..10" unit="b" that="health == 980"/>
    <At tick="0" unit="b"><Cast skill="long" target="far"/><Cast skill="long" target="far"/></At>
    <At tick="3" unit="b"><Cast skill="long" target="far"/></At>
    <Expect tick="0..3" unit="far" that="health == 999"/>
    <At tick="4" unit="b"><Cast skill="long" target="far"/></At>
    <Expect tick="4" unit="far" that="health == 998"/>
  </Scenario>
</Riposte>
