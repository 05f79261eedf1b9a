<!-- Casts that start each other go on, a bounded number each tick, and a skill that asks about itself gets an answer. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="ping"><Sequence><Damage amount="1"/><FreeCast skill="ping"/></Sequence></Skill>
  <Skill id="vain" level="{1 + skillLevel(vain)}" cost="{ready(vain)}"/>
  <UnitType id="hero" extends="body" skills="ping vain" maxCasts="2"/>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="ping" target="b"/></At>
    <Expect tick="0" unit="b" that="health == 967"/>
    <Expect tick="1" unit="b" that="health == 934"/>
    <Expect tick="2" unit="a" that="skillLevel(vain) == 2"/>
  </Scenario>
</Riposte>
