<!-- Umber has no mana. He pays from 200 energy, which comes back at 10 a second. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="100">
    <Unit id="a" type="umber" team="1"/>
    <Expect tick="0" unit="a" that="energy == 200 and maxMana == 0"/>
    <At tick="30" unit="a"><Cast skill="dusk_slash"/></At>
    <Expect tick="30" unit="a" that="energy == 150"/>
    <Expect tick="60" unit="a" that="energy == 160"/>
    <At tick="61" unit="a"><SetResource resource="energy" value="50"/><Cast skill="razor_star" x="500" y="0"/></At>
    <Expect tick="61" unit="a" event="orderRefused" reason="noResource"/>
    <Expect tick="61..89" unit="a" that="not ready(razor_star)"/>
    <Expect tick="92" unit="a" that="ready(razor_star)"/>
  </Scenario>
</Riposte>
