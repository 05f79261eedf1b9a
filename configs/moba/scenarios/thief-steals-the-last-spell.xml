<!-- Magpie takes the last spell that an enemy cast, at its level. An item does not count, and a new theft replaces the old. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="90">
    <Unit id="a" type="magpie" team="1"/>
    <Unit id="b" type="brack" team="2" x="500" level="3"/>
    <Unit id="mine" type="dummy" team="1" x="500" y="500"/>
    <Unit id="theirs" type="dummy" team="2" y="-400"/>
    <At tick="0" unit="a"><Cast skill="pilfer" target="b"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="condition"/>
    <At tick="1" unit="b"><GiveItem item="mana_draught"/><Cast skill="anvil_toss" target="mine"/></At>
    <At tick="10" unit="b"><Cast skill="mana_draught"/></At>
    <At tick="20" unit="a"><Cast skill="pilfer" target="b"/></At>
    <Expect tick="20" unit="a" that="skillIn(5) == anvil_toss and skillLevel(anvil_toss) == 3"/>
    <At tick="30" unit="a"><Cast skill="anvil_toss" target="theirs"/></At>
    <Expect tick="55" unit="theirs" has="Stun" that="health == 10000 - 180"/>
    <At tick="60" unit="b"><Cast skill="challenge"/></At>
    <At tick="80" unit="a"><ResetCooldown skill="pilfer"/><Cast skill="pilfer" target="b"/></At>
    <Expect tick="80" unit="a" that="skillIn(5) == challenge and slotOf(anvil_toss) == 0"/>
  </Scenario>
</Riposte>
