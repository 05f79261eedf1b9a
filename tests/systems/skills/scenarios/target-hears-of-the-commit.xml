<!-- `targeted` comes when a cast at the unit commits, even if nothing reaches it. -->
<Riposte format="2" tickRate="10">
  <Include path="common/rules.xml"/>
  <Skill id="bolt" flags="Ultimate" aim="unit" state="Casting"><Sequence><Wait time="2t"/><Commit/></Sequence></Skill>
  <Skill id="poke" aim="unit"/>
  <Skill id="rain" flags="Ultimate" aim="point"/>
  <Buff id="wary"><On signal="targeted" flags="Ultimate" if="what == bolt"><Damage target="other" amount="10"/></On></Buff>
  <UnitType id="hero" extends="body" skills="bolt poke rain"/>
  <Scenario ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" buffs="wary"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="1" unit="a"><InterruptCast/><Cast skill="poke" target="b"/><Cast skill="rain" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="7" unit="a"><FreeCast skill="bolt" target="b"/></At>
    <At tick="10" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="11" unit="b"><Despawn/></At>
    <Expect tick="0..4" unit="a" that="health == 1000"/>
    <Expect tick="5..14" unit="a" that="health == 990"/>
  </Scenario>
</Riposte>
