<Riposte format="1" tickRate="60">
  <!-- The heavy punch can be cancelled from its frames 12 and 13, which it shows on ticks 11 and 12. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="21">
    <Unit id="early" type="kestrel" team="1"/>
    <Unit id="first" type="kestrel" team="1" x="500"/>
    <Unit id="second" type="kestrel" team="1" x="1000"/>
    <Unit id="late" type="kestrel" team="1" x="1500"/>
    <At tick="0" unit="early"><Press button="hp"/></At>
    <At tick="8" unit="early"><Press button="down"/></At>
    <At tick="9" unit="early"><Press button="right"/></At>
    <At tick="11" unit="early"><Press button="lp"/></At>
    <Expect tick="0..20" unit="early" action="standHp"/>
    <At tick="0" unit="first"><Press button="hp"/></At>
    <At tick="8" unit="first"><Press button="down"/></At>
    <At tick="9" unit="first"><Press button="right"/></At>
    <At tick="12" unit="first"><Press button="lp"/></At>
    <Expect tick="12..20" unit="first" action="palmWave"/>
    <At tick="0" unit="second"><Press button="hp"/></At>
    <At tick="8" unit="second"><Press button="down"/></At>
    <At tick="9" unit="second"><Press button="right"/></At>
    <At tick="13" unit="second"><Press button="lp"/></At>
    <Expect tick="13..20" unit="second" action="palmWave"/>
    <At tick="0" unit="late"><Press button="hp"/></At>
    <At tick="8" unit="late"><Press button="down"/></At>
    <At tick="9" unit="late"><Press button="right"/></At>
    <At tick="14" unit="late"><Press button="lp"/></At>
    <Expect tick="0..20" unit="late" action="standHp"/>
  </Scenario>
</Riposte>
