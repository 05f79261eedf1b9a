<!-- After 3 s the mark repeats a quarter of what Umber and his shadows dealt meanwhile, and nothing of what others did. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="100">
    <Unit id="a" type="umber" team="1"/>
    <Unit id="friend" type="dummy" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Damage amount="1000" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="doom_mark" target="b"/></At>
    <Expect tick="1" unit="a" that="x == 300 and lastSummon(doom_shade).x == 0"/>
    <At tick="10" unit="a"><Cast skill="dusk_slash"/></At>
    <At tick="20" unit="friend"><Damage amount="500" target="b"/></At>
    <Expect tick="20..91" unit="b" that="health == 8500 - 2 * 65"/>
    <Expect tick="92..99" unit="b" that="health == 8500 - 2 * 65 * 1.25"/>
  </Scenario>
</Riposte>
