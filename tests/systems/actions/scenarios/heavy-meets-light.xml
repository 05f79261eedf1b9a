<Riposte format="1" tickRate="60">
  <!-- A heavy and a light attack on one frame give the same result in either slot. -->
  <Include path="../../../../configs/fighter/kestrel.xml"/>
  <Scenario ticks="50">
    <Unit id="heavy1" type="kestrel" team="1"/>
    <Unit id="light1" type="kestrel" team="2" x="80" facing="180"/>
    <Unit id="light2" type="kestrel" team="2" x="1080" facing="180"/>
    <Unit id="heavy2" type="kestrel" team="1" x="1000"/>
    <At tick="0" unit="heavy1"><Press button="hp"/></At>
    <At tick="6" unit="light1"><Press button="lp"/></At>
    <Expect tick="9..35" unit="heavy1" action="hurtStanding" that="health == 9700"/>
    <Expect tick="36" unit="heavy1" action="stand"/>
    <Expect tick="9..48" unit="light1" action="hurtStanding" that="health == 9200"/>
    <Expect tick="49" unit="light1" action="stand"/>
    <At tick="0" unit="heavy2"><Press button="hp"/></At>
    <At tick="6" unit="light2"><Press button="lp"/></At>
    <Expect tick="9..35" unit="heavy2" action="hurtStanding" that="health == 9700"/>
    <Expect tick="36" unit="heavy2" action="stand"/>
    <Expect tick="9..48" unit="light2" action="hurtStanding" that="health == 9200"/>
    <Expect tick="49" unit="light2" action="stand"/>
  </Scenario>
</Riposte>
