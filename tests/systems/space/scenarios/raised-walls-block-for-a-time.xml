<!-- A zone with `blocks` stops walks and motions while it lasts. -->
<Riposte format="2" tickRate="30">
  <Include path="bodies.xml"/>
  <Zone id="wall" shape="across" length="200" width="20" duration="3s" blocks="all" flags="Ice"/>
  <Zone id="late" extends="wall" delay="1s"/>
  <Zone id="fence" extends="wall" blocks="enemy"/>
  <Zone id="rock" radius="80" duration="3s" blocks="all"/>
  <Projectile id="dart" speed="3000" range="900"><OnHit><Damage amount="1"/></OnHit></Projectile>
  <!-- A dead end along y = 5000, and a passage along y = 9000 with a way round. -->
  <Wall x1="-100" y1="5080" x2="800" y2="5100"/><Wall x1="-100" y1="4900" x2="800" y2="4920"/>
  <Wall x1="800" y1="4900" x2="820" y2="5100"/>
  <Wall x1="250" y1="9080" x2="350" y2="9200"/><Wall x1="250" y1="8000" x2="350" y2="8920"/>
  <Wall x1="0" y1="-5100" x2="100" y2="-4900" flags="Tree"/>

  <Scenario id="a-walk-under-way-goes-round" ticks="72">
    <Unit id="a" type="ghost"/><Unit id="b" type="ghost" y="900"/>
    <At tick="0" unit="a"><Move x="600" y="0"/></At>
    <At tick="5" unit="a"><CreateZone zone="wall" x="300" y="0"/></At>
    <Expect tick="0..71" unit="a" that="abs(x - 300) >= 30 or abs(y) >= 120"/>
    <Expect tick="71" unit="a" that="x == 600 and y == 0"/>
  </Scenario>
  <Scenario id="round-a-circle" ticks="70">
    <Unit id="a" type="body"/>
    <At tick="0" unit="a"><CreateZone zone="rock" x="300" y="0"/><Move x="600" y="0"/></At>
    <Expect tick="0..69" unit="a" that="(x - 300) * (x - 300) + y * y >= 100 * 100"/>
    <Expect tick="69" unit="a" that="x == 600 and y == 0"/>
  </Scenario>
  <Scenario id="with-no-way-round-a-walk-waits" ticks="130">
    <Unit id="a" type="body" y="5000"/>
    <At tick="0" unit="a"><CreateZone zone="wall" x="300" y="5000"/><Move x="600" y="5000"/></At>
    <Expect tick="28..90" unit="a" current="Run" that="x == 270 and y == 5000" tolerance="0.01"/>
    <Expect tick="0..129" unit="a" event="walkBlocked" what="wall" count="1"/>
    <Expect tick="91" unit="a" that="x == 280" tolerance="0.01"/>
    <Expect tick="129" unit="a" current="Idle" that="x == 600"/>
  </Scenario>
  <Scenario id="a-closed-passage-is-left-for-another" ticks="82">
    <Unit id="a" type="body" y="9000"/>
    <At tick="0" unit="a"><CreateZone zone="wall" x="300" y="9000"/><Move x="600" y="9000"/></At>
    <Expect tick="39" unit="a" that="y == 9220"/>
    <Expect tick="81" unit="a" that="x == 600 and y == 9000"/>
  </Scenario>
  <Scenario id="motions-stop-and-shots-pass" ticks="12">
    <Unit id="a" type="ghost" team="1"/><Unit id="b" type="ghost" team="2" x="600"/>
    <At tick="0" unit="a"><CreateZone zone="wall" x="300" y="0"/></At>
    <At tick="1" unit="a"><Launch projectile="dart" at="b"/><Dash x="500" y="0" speed="3000"/></At>
    <At tick="10" unit="b"><Teleport x="0" y="0"/></At>
    <At tick="11" unit="b"><Teleport x="290" y="0" overWalls="true"/></At>
    <Expect tick="10" unit="a" that="x == 270 and b.x == 330 and b.health == 999" tolerance="0.01"/>
    <Expect tick="11" unit="b" that="x == 270" tolerance="0.01"/>
  </Scenario>
  <Scenario id="it-moves-those-under-it-when-it-starts" ticks="31">
    <Unit id="a" type="ghost"/><Unit id="b" type="ghost" x="305"/><Unit id="p" type="pillar" x="300" y="90"/>
    <At tick="0" unit="a"><CreateZone zone="late" x="300" y="0"/></At>
    <Expect tick="29" unit="b" that="x == 305"/>
    <Expect tick="30" unit="b" event="movedAside" that="x == 330 and p.x == 300" tolerance="0.01"/>
  </Scenario>
  <Scenario id="a-fence-stops-enemies-alone" ticks="31">
    <Unit id="a" type="ghost" team="1"/><Unit id="b" type="ghost" team="2"/>
    <At tick="0" unit="a"><CreateZone zone="fence" x="200" y="0"/><Move x="300" y="0"/></At>
    <At tick="0" unit="b"><Move x="300" y="0"/></At>
    <Expect tick="29" unit="a" that="x == 300 and b.y != 0"/>
  </Scenario>
  <Scenario id="a-state-passes-flagged-walls" ticks="31">
    <Unit id="a" type="ghost"/><Unit id="b" type="ghost" x="-100" y="-5000"/>
    <At tick="0" unit="a"><CreateZone zone="wall" x="200" y="0"/><ApplyBuff buff="climbing"/><Move x="290" y="0"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="climbing"/><Move x="80" y="-5000"/></At>
    <Expect tick="29" unit="a" that="x == 290 and b.x == 80"/>
    <Expect tick="30" unit="b" that="x == 120 and y == -5000"/>
  </Scenario>
  <Scenario id="it-outlives-its-owner" ticks="12">
    <Unit id="a" type="ghost"/><Unit id="b" type="ghost" x="600"/>
    <At tick="0" unit="a"><CreateZone zone="wall" x="300" y="0"/><Despawn/></At>
    <At tick="10" unit="b"><Teleport x="0" y="0"/></At>
    <Expect tick="11" unit="b" that="x == 330" tolerance="0.01"/>
  </Scenario>
</Riposte>
