<!-- Whatever puts a solid body somewhere leaves it on the nearest free ground, and moves nobody who stood there. -->
<Riposte format="2" tickRate="30">
  <Include path="bodies.xml"/>
  <Wall x1="1000" y1="-500" x2="1000" y2="500"/>

  <Scenario id="a-teleport" ticks="2">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="300"/>
    <At tick="1" unit="a"><Teleport x="310" y="0"/></At>
    <Expect tick="1" unit="a" event="movedAside" that="x == 340 and y == 0 and b.x == 300" tolerance="0.001"/>
  </Scenario>
  <Scenario id="onto-the-very-centre-it-stands-behind" ticks="2">
    <Unit id="a" type="body" facing="90"/><Unit id="b" type="body" x="300"/>
    <At tick="1" unit="a"><Teleport at="b"/></At>
    <Expect tick="1" unit="a" that="x == 300 and y == -40 and b.y == 0" tolerance="0.001"/>
  </Scenario>
  <Scenario id="two-at-once-both-give-way" ticks="2">
    <Unit id="a" type="body" x="-300"/><Unit id="b" type="body" x="300" facing="180"/>
    <At tick="1" unit="a"><Teleport x="0" y="0"/></At><At tick="1" unit="b"><Teleport x="0" y="0"/></At>
    <Expect tick="1" unit="a" that="x == -20 and b.x == 20 and y == 0 and b.y == 0" tolerance="0.001"/>
  </Scenario>
  <Scenario id="never-across-a-wall" ticks="2">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="970"/>
    <At tick="1" unit="a"><Teleport x="980" y="0"/></At>
    <Expect tick="1" unit="a" that="x &lt;= 980 and distance(b) >= 40 and distance(b) &lt; 70"/>
  </Scenario>
  <Scenario id="a-dash-passes-bodies-and-ends-beside-one" ticks="9">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="150"/><Unit id="c" type="body" x="310"/>
    <At tick="1" unit="a"><Dash x="300" y="0" speed="1500" state="Dashing"/></At>
    <Expect tick="3" unit="a" that="x == b.x and b.x == 150"/>
    <Expect tick="6..8" unit="a" that="x == 270 and c.x == 310" tolerance="0.001"/>
  </Scenario>
  <Scenario id="a-knock-up-keeps-its-ground" ticks="30">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="100"/>
    <At tick="1" unit="a"><ApplyBuff buff="knock_up" target="b"/><Move x="100" y="0"/></At>
    <Expect tick="0..29" unit="a" that="b.x == 100 and b.y == 0 and (x - 100) * (x - 100) + y * y >= 1600"/>
  </Scenario>
  <Scenario id="a-respawn" ticks="14">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="60"/>
    <At tick="0" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="1" unit="b"><Move x="10" y="0"/></At>
    <Expect tick="13" unit="a" that="alive and x == -30 and b.x == 10" tolerance="0.001"/>
  </Scenario>
  <Scenario id="summons" ticks="1">
    <Unit id="a" type="body"/>
    <At tick="0" unit="a"><Summon type="body"/><Summon type="body"/><Summon type="body"/></At>
    <Expect tick="0" unit="a" that="x == 0 and y == 0 and allies(19.9) == 0 and allies(60) == 3"/>
  </Scenario>
  <Scenario id="a-tower-keeps-its-place" ticks="2">
    <Unit id="a" type="body" x="310"/>
    <At tick="1" unit="a"><Summon type="pillar" x="300" y="0"/></At>
    <Expect tick="1" unit="a" that="lastSummon(pillar).x == 300 and x == 380" tolerance="0.001"/>
  </Scenario>
  <Scenario id="a-carried-unit-is-set-down" ticks="12">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="carried" target="b"/><Move x="50" y="0"/></At>
    <Expect tick="0..9" unit="b" that="x == a.x and a.y == 0"/>
    <Expect tick="11" unit="b" that="distance(a) == 40 and a.x == 50" tolerance="0.001"/>
  </Scenario>
  <Scenario id="passing-ends-inside-another" ticks="32">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="100"/><Unit id="c" type="body" x="210"/>
    <At tick="0" unit="a"><ApplyBuff buff="phased"/><Move x="200" y="0"/></At>
    <Expect tick="19..29" unit="a" that="x == 200 and y == 0"/>
    <Expect tick="30" unit="a" that="x == 170 and c.x == 210" tolerance="0.001"/>
  </Scenario>
  <Scenario id="others-walk-through-one-that-passes-but-not-while-that-is-suspended" ticks="12">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="100"/>
    <At tick="0" unit="b"><ApplyBuff buff="phased"/></At><At tick="0" unit="a"><Move x="90" y="0"/></At>
    <At tick="11" unit="a"><ApplyBuff buff="stun" target="b"/></At>
    <Expect tick="10" unit="a" that="x == 90 and b.x == 100"/>
    <Expect tick="11" unit="a" that="x == 90 and b.x == 130" tolerance="0.001"/>
  </Scenario>
</Riposte>
