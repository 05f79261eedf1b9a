<!-- A counter waits for damage of at least 50, and returns it to whoever dealt it. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Skill id="counter">
    <Sequence>
      <WaitFor signal="damageTaken" if="amount >= 50" code="foe := other; taken := amount" within="10t"/>
      <Damage target="foe" amount="{2 * taken}"/>
    </Sequence>
  </Skill>
  <Skill id="poke"><Damage amount="10"/></Skill>
  <Skill id="hit"><Damage amount="60"/></Skill>
  <UnitType id="hero" extends="body" skills="counter poke hit"/>
  <Scenario ticks="22">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="counter"/></At>
    <At tick="2" unit="b"><Cast skill="poke" target="a"/></At>
    <At tick="4" unit="b"><Cast skill="hit" target="a"/></At>
    <Expect tick="0..4" unit="b" that="health == 1000"/>
    <Expect tick="5..21" unit="b" that="health == 880"/>
    <At tick="10" unit="a"><Cast skill="counter"/></At>
    <Expect tick="19" unit="a" that="casting(counter)"/>
    <Expect tick="20" unit="a" that="not casting(counter)"/>
  </Scenario>
</Riposte>
