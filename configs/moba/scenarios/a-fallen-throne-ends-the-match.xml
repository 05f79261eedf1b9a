<!-- When a throne falls, the referee ends the match and stops the waves. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="103">
    <Unit id="referee" type="referee" team="0"/>
    <Unit id="west" type="throne" team="1" x="-5200"/>
    <Unit id="east" type="throne" team="2" x="5200"/>
    <Unit id="gate" type="gate" team="1" x="-4550"/>
    <At tick="0" unit="referee"><Signal signal="loaded"/></At>
    <Expect tick="0..89" unit="referee" current="Intro"/>
    <Expect tick="90..99" unit="referee" current="Battle" that="gate.stacks(mustering) == 1"/>
    <At tick="100" unit="east"><SetResource resource="health" value="0"/></At>
    <Expect tick="102" unit="referee" current="Result" that="gate.stacks(mustering) == 0"/>
  </Scenario>
</Riposte>
