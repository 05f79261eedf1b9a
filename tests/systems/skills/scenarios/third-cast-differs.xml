<!-- A skill is recast within a window, with a new target, and its cooldown waits for the end. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="flurry" cooldown="10t" cooldownStart="end" cost="50" refusedBy="Stun">
    <Sequence>
      <Damage amount="1"/><Recast within="10t" cost="5"/>
      <Damage amount="10"/><Recast within="10t"/>
      <Damage amount="100"/>
    </Sequence>
  </Skill>
  <UnitType id="hero" extends="body" skills="flurry"/>
  <Scenario ticks="46">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="flurry" target="b"/></At>
    <At tick="3" unit="a"><ApplyBuff buff="stun"/><Cast skill="flurry"/></At>
    <At tick="8" unit="a"><Cast skill="flurry"/></At>
    <At tick="12" unit="a"><Cast skill="flurry" target="c"/></At>
    <Expect tick="0..7" unit="b" that="health == 999"/>
    <Expect tick="8..21" unit="b" that="health == 989"/>
    <Expect tick="12" unit="c" that="health == 900"/>
    <Expect tick="12..21" unit="a" that="mana == 245 and not ready(flurry)"/>
    <Expect tick="22" unit="a" that="ready(flurry)"/>
    <At tick="25" unit="a"><Cast skill="flurry" target="b"/></At>
    <Expect tick="25..34" unit="a" that="casting(flurry)"/>
    <Expect tick="35..44" unit="a" that="not casting(flurry) and not ready(flurry)"/>
    <Expect tick="45" unit="a" that="ready(flurry)"/>
  </Scenario>
</Riposte>
