<!-- The last three orbs make a spell. The two newest spells are held, and one that comes back is still cooling down. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="20">
    <Unit id="a" type="oriel" team="1"/>
    <Unit id="b" type="dummy" team="2" x="300"/>
    <At tick="0" unit="a"><Cast skill="frost_orb"/></At>
    <At tick="1" unit="a"><Cast skill="frost_orb"/><Cast skill="weave"/></At>
    <Expect tick="1" unit="a" event="orderRefused" reason="condition"/>
    <At tick="2" unit="a"><Cast skill="frost_orb"/></At>
    <At tick="3" unit="a"><Cast skill="weave"/></At>
    <Expect tick="3" unit="a" that="skillIn(5) == cold_snap and not skillIn(6)"/>
    <At tick="4" unit="a"><Cast skill="cold_snap" target="b"/><ResetCooldown skill="weave"/><Cast skill="storm_orb"/><Cast skill="ember_orb"/></At>
    <Expect tick="4" unit="b" buffs="cold_snap"/>
    <At tick="5" unit="a"><Cast skill="weave"/></At>
    <Expect tick="5" unit="a" that="skillIn(5) == shock_wave and skillIn(6) == cold_snap"/>
    <!-- The order of the orbs does not matter, and weaving the newest spell again changes nothing. -->
    <At tick="6" unit="a"><ResetCooldown skill="weave"/><Cast skill="frost_orb"/></At>
    <At tick="7" unit="a"><Cast skill="weave"/></At>
    <Expect tick="7" unit="a" that="skillIn(5) == shock_wave and skillIn(6) == cold_snap"/>
    <At tick="8" unit="a"><ResetCooldown skill="weave"/><Cast skill="frost_orb"/></At>
    <At tick="9" unit="a"><Cast skill="weave"/></At>
    <Expect tick="9" unit="a" that="skillIn(5) == rime_field and skillIn(6) == shock_wave"/>
    <At tick="10" unit="a"><Cast skill="cold_snap" target="b"/></At>
    <Expect tick="10" unit="a" event="orderRefused" reason="notOwned"/>
    <At tick="11" unit="a"><ResetCooldown skill="weave"/><Cast skill="frost_orb"/></At>
    <At tick="12" unit="a"><Cast skill="weave"/></At>
    <Expect tick="12..19" unit="a" that="skillIn(5) == cold_snap and skillIn(6) == rime_field and cooldown(cold_snap) > 19"/>
  </Scenario>
</Riposte>
