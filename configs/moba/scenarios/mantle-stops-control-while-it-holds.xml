<!-- The shield of 100 takes an anvil of 80, breaks under the second and still stops its stun. The third stuns. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="90">
    <Unit id="a" type="nerys" team="1" y="-700"/>
    <Unit id="b" type="dummy" team="1"/>
    <Unit id="c" type="brack" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="night_mantle" target="b"/></At>
    <At tick="1" unit="c"><Cast skill="anvil_toss" target="b"/></At>
    <Expect tick="25" unit="b" buffs="night_mantle" that="health == 10000 and shield == 20"/>
    <At tick="30" unit="c"><ResetCooldown/><Cast skill="anvil_toss" target="b"/></At>
    <Expect tick="55" unit="b" buffs="" that="health == 10000 - 60"/>
    <Expect tick="0..60" unit="b" lacks="Stun"/>
    <At tick="60" unit="c"><ResetCooldown/><Cast skill="anvil_toss" target="b"/></At>
    <Expect tick="85" unit="b" has="Stun" that="health == 10000 - 140"/>
  </Scenario>
</Riposte>
