<Riposte format="1" tickRate="60">
  <!-- One chop meets three targets. The helmet wins, so the axe bounces, and the other two are hurt all the same. -->
  <Include path="../warden.xml"/>
  <Scenario ticks="21">
    <Unit id="a" type="warden" team="1"/>
    <Unit id="b" type="bandit" team="2" x="100" y="-50"/>
    <Unit id="k" type="knight" team="2" x="150"/>
    <Unit id="c" type="bandit" team="2" x="200" y="50"/>
    <At tick="0" unit="a"><Press button="lp"/></At>
    <Expect tick="8" unit="a" action="axeChop"/>
    <!-- One hit stop of eight ticks, not three. -->
    <Expect tick="9..17" unit="a" action="bounce" that="action.frame == 1"/>
    <Expect tick="18" unit="a" action="bounce" that="action.frame == 2"/>
    <Expect tick="9" unit="b" action="flinch" that="health == 9100"/>
    <Expect tick="9" unit="c" action="flinch" that="health == 9100"/>
    <Expect tick="9..20" unit="k" action="" that="health == 9910"/>
  </Scenario>
</Riposte>
