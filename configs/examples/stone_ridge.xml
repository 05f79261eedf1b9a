<!-- Raises a ridge along a line, which nobody can walk through, and stuns the enemies beside it. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="stone_ridge" flags="Spell" aim="direction" range="1600" cost="115/120/125/130" cooldown="18/17/16/15s"
         state="Casting">
    <Sequence>
      <Wait time="0.69s"/><Commit/>
      <CreateZone zone="stone_ridge"/>
      <ForEach shape="line" width="450" team="enemy" lacks="Structure">
        <Hit><Damage amount="100/160/220/280" type="magical"/><ApplyBuff buff="stun" duration="1/1.2/1.4/1.6s"/></Hit>
      </ForEach>
    </Sequence>
  </Skill>
  <Zone id="stone_ridge" shape="line" width="48" duration="6.5/7/7.5/8s" blocks="all"/>

  <UnitType id="brawler" extends="hero" radius="24" solid="true"/>
  <UnitType id="shaker" extends="brawler" skills="stone_ridge"/>

  <Scenario id="a-unit-on-it-is-stunned-and-moved-off" ticks="16">
    <Unit id="a" type="shaker" team="1"/><Unit id="b" type="brawler" team="2" x="800" y="10"/>
    <At tick="0" unit="a"><Cast skill="stone_ridge" x="100" y="0"/></At>
    <Expect tick="15" unit="b" has="Stun" that="health == 1900 and x == 800 and y == 48" tolerance="0.01"/>
  </Scenario>
  <Scenario id="a-walk-goes-round-its-end" ticks="130">
    <Unit id="a" type="shaker" team="1"/><Unit id="b" type="brawler" team="2" x="1300" y="600"/>
    <At tick="0" unit="a"><Cast skill="stone_ridge" x="100" y="0"/></At>
    <At tick="0" unit="b"><Move x="1300" y="-600"/></At>
    <Expect tick="0..129" unit="b" that="abs(y) >= 48 or x >= 1624"/>
    <Expect tick="129" unit="b" that="x == 1300 and y == -600"/>
  </Scenario>
</Riposte>
