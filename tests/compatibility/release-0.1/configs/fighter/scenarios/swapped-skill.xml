<Riposte format="1" tickRate="60">
  <!-- Swapping two actions' commands swaps the skill. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="81">
    <Unit id="a" type="kestrel" team="1"/>
    <At tick="0" unit="a"><Press button="mp"/><Press button="mk"/></At>
    <Expect tick="0" unit="a" action="shoulderDash"/>
    <At tick="35" unit="a"><Run effects="swapDash"/></At>
    <At tick="40" unit="a"><Press button="mp"/><Press button="mk"/></At>
    <Expect tick="40" unit="a" action="slideDash"/>
    <At tick="75" unit="a"><Run effects="swapDash"/></At>
    <At tick="80" unit="a"><Press button="mp"/><Press button="mk"/></At>
    <Expect tick="80" unit="a" action="shoulderDash"/>
  </Scenario>
</Riposte>
