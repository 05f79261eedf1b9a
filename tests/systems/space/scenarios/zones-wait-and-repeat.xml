<!-- A zone's delay, its Every, and a period that goes by level. -->
<Riposte format="1" tickRate="10">
  <State id="Idle"/>
  <Resource id="runs"/><Resource id="last"/><Resource id="ends"/>
  <Zone id="geyser" radius="100" team="enemy" delay="5t" duration="4t" period="2/1t" endsWithOwner="true">
    <OnPulse><Damage amount="10"/></OnPulse>
    <Every period="50ms"><AddResource resource="runs" amount="1"/><SetResource resource="last" value="{stacks}"/></Every>
    <OnEnd><AddResource resource="ends" amount="1"/></OnEnd>
  </Zone>
  <UnitType id="hero" base="Idle"/>

  <Scenario id="every-runs-once-for-any-number-of-units" ticks="12">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/><Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><CreateZone zone="geyser"/></At>
    <Expect tick="0..4" unit="a" that="not inZone(geyser) and runs == 0"/>
    <Expect tick="5..8" unit="a" that="inZone(geyser) and runs == 2 * (tick - 5)"/>
    <Expect tick="6" unit="b" that="health == 100"/>
    <Expect tick="9..11" unit="a" that="runs == 8 and last == 8 and ends == 1 and b.health == 80 and c.health == 80"/>
  </Scenario>
  <Scenario id="the-period-goes-by-level" ticks="10">
    <Unit id="a" type="hero" team="1" level="2"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><CreateZone zone="geyser"/></At>
    <Expect tick="9" unit="b" that="health == 60"/>
  </Scenario>
  <Scenario id="ended-while-it-waits-it-runs-nothing" ticks="10">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><CreateZone zone="geyser"/></At>
    <At tick="2" unit="a"><EndZone zone="geyser"/></At>
    <Expect tick="2" unit="a" event="zoneEnded" reason="removed"/>
    <Expect tick="9" unit="a" that="runs == 0 and ends == 0 and b.health == 100"/>
  </Scenario>
  <Scenario id="a-revival-does-not-save-it" ticks="10">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><CreateZone zone="geyser"/></At>
    <At tick="1" unit="a"><Damage amount="100"/></At>
    <At tick="3" unit="a"><Revive/></At>
    <Expect tick="9" unit="a" that="alive and runs == 0 and b.health == 100"/>
  </Scenario>
</Riposte>
