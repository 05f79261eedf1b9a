<Riposte format="1" tickRate="60">
  <!-- Every blow asks for "hurt". The frame that the victim is on decides which one it plays. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="4">
    <Unit id="a1" type="kestrel" team="1" x="1000"/>
    <Unit id="standing" type="kestrel" team="2" x="1080" facing="180"/>
    <Unit id="a2" type="kestrel" team="1" x="2000"/>
    <Unit id="crouching" type="kestrel" team="2" x="2080" facing="180"/>
    <Unit id="a3" type="kestrel" team="1" x="3000"/>
    <Unit id="winding" type="kestrel" team="2" x="3080" facing="180"/>
    <Unit id="a4" type="kestrel" team="1" x="4000"/>
    <Unit id="rising" type="kestrel" team="2" x="4080" facing="180"/>
    <At tick="0" unit="a1"><Press button="lp"/></At>
    <Expect tick="3" unit="standing" action="hurtStanding"/>
    <At tick="0" unit="crouching"><Hold button="down"/></At>
    <At tick="0" unit="a2"><Press button="lp"/></At>
    <Expect tick="3" unit="crouching" action="hurtCrouching"/>
    <At tick="0" unit="winding"><Press button="hp"/></At>
    <At tick="0" unit="a3"><Press button="lp"/></At>
    <Expect tick="3" unit="winding" action="hurtCrumple"/>
    <At tick="0" unit="rising"><PlayAction action="risingFist" startFrame="15"/></At>
    <At tick="0" unit="a4"><Press button="lp"/></At>
    <Expect tick="3" unit="rising" action="hurtAirborne"/>
  </Scenario>
</Riposte>
