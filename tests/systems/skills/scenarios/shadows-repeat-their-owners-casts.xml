<!-- Each shadow repeats a cast from where it stands, on the tick of the commit, and for nothing. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <UnitType id="shadow" base="Idle"/>
  <Buff id="master" dispel="none">
    <On signal="cast" if="what == slash"><ForEach owned="true" as="proxy"><EchoCast/></ForEach></On>
  </Buff>
  <Skill id="shade" aim="point"><Summon type="shadow"/></Skill>
  <Skill id="slash" aim="none" state="Casting" cost="40" cooldown="1s">
    <Sequence>
      <Wait time="3t"/><Commit/>
      <ForEach radius="50" team="enemy"><Damage amount="10"/></ForEach>
    </Sequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="shade slash" maxCasts="4" buffs="master"/>
  <Scenario ticks="8">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="near" type="body" team="2" x="20"/>
    <Unit id="far" type="body" team="2" x="310"/>
    <At tick="0" unit="a"><Cast skill="shade" x="300" y="0"/></At>
    <At tick="1" unit="a"><Cast skill="shade" x="320" y="0"/></At>
    <At tick="2" unit="a"><Cast skill="slash"/></At>
    <Expect tick="0..4" unit="far" that="health == 1000"/>
    <Expect tick="5..7" unit="far" that="health == 980"/>
    <Expect tick="5..7" unit="near" that="health == 990"/>
    <Expect tick="5..7" unit="a" stack="Idle" that="mana == 260"/>
  </Scenario>
</Riposte>
