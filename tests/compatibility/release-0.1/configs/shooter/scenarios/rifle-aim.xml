<!-- The sights take 0.25 s, count from 70% on, slow the walk, and come down for a sprint. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="70">
    <Unit id="a" type="soldier" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="aim"/></At>
    <At tick="20" unit="a"><Walk x="0" y="1000"/></At>
    <At tick="40" unit="a"><PushState state="Sprinting"/></At>
    <At tick="41" unit="a"><Press button="fire"/></At>
    <At tick="60" unit="a"><RemoveState state="Sprinting"/></At>
    <Expect tick="0" unit="a" current="Aiming" that="weapon.aim == 0"/>
    <Expect tick="6" unit="a" that="weapon.aim == 0.4"/>
    <Expect tick="0..10" unit="a" that="not weapon.aimed"/>
    <Expect tick="11..40" unit="a" that="weapon.aimed"/>
    <Expect tick="15..40" unit="a" that="weapon.aim == 1"/>
    <Expect tick="29" unit="a" that="y == 10 * 4 * 0.6"/>
    <Expect tick="40..59" unit="a" lacks="Aim"/>
    <Expect tick="55..60" unit="a" that="weapon.aim == 0 and weapon.shots == 0"/>
    <Expect tick="63" unit="a" that="weapon.aim == 0.2"/>
  </Scenario>
</Riposte>
