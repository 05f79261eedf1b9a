<Riposte format="1" tickRate="60">
  <!-- A jab opens the chain only when it hits. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="40">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <Unit id="c" type="kestrel" team="1" x="-1000"/>
    <At tick="0" unit="a"><Press button="lp"/></At>
    <At tick="0" unit="c"><Press button="lp"/></At>
    <Expect tick="3" unit="b" action="hurtStanding" that="health == 9700"/>
    <At tick="13" unit="a"><Press button="mp"/></At>
    <Expect tick="13" unit="a" action="standMp" that="action.frame == 2"/>
    <Expect tick="17" unit="b" that="health == 9100"/>
    <At tick="29" unit="a"><Press button="hp"/></At>
    <Expect tick="29" unit="a" action="standHp" that="action.frame == 3"/>
    <Expect tick="36" unit="b" action="hurtStanding" that="health == 8300"/>
    <!-- In the air the same keys do nothing, and the jab only repeats. -->
    <At tick="5" unit="c"><Press button="mp"/></At>
    <At tick="12" unit="c"><Press button="lp"/></At>
    <Expect tick="0..12" unit="c" action="standLp"/>
    <Expect tick="13" unit="c" action="standLp" that="action.frame == 1"/>
  </Scenario>
</Riposte>
