<!-- It has no health through the Act of tick 0, and has it again before the deaths. -->
<Riposte format="1" tickRate="30">
  <State id="Idle"/>
  <State id="Awake" priority="1"/>
  <Machine id="wake"><Transition goTo="Awake"/></Machine>
  <UnitType id="late" base="Idle" machines="wake"><Base attribute="maxHealth" value="{allies(50) * 100}"/></UnitType>
  <UnitType id="friend" base="Idle"/>
  <Scenario ticks="5">
    <Unit id="a" type="late"/>
    <Unit id="b" type="friend"/>
    <Expect tick="1..4" unit="a" current="Awake" that="health == 100"/>
  </Scenario>
</Riposte>
