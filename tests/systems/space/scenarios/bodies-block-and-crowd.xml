<!-- Solid bodies go round each other, crowd round a place or a target, and wait when there is no way. -->
<Riposte format="2" tickRate="30">
  <Include path="bodies.xml"/>

  <Scenario id="two-who-meet-each-keep-right" ticks="70">
    <Unit id="a" type="body" x="-300"/><Unit id="b" type="body" x="300"/>
    <At tick="0" unit="a"><Move x="300" y="0"/></At><At tick="0" unit="b"><Move x="-300" y="0"/></At>
    <Expect tick="0..69" unit="a" that="distance(b) >= 40 and x == -b.x and y == -b.y and y &lt;= 0"/>
    <Expect tick="69" unit="a" that="x == 300 and y == 0"/>
  </Scenario>
  <Scenario id="two-who-cross-both-arrive" ticks="75">
    <Unit id="a" type="body" x="-300"/><Unit id="b" type="body" y="-300"/>
    <At tick="0" unit="a"><Move x="300" y="0"/></At><At tick="0" unit="b"><Move x="0" y="300"/></At>
    <Expect tick="0..74" unit="a" that="distance(b) >= 40"/>
    <Expect tick="74" unit="a" that="x == 300 and y == 0 and b.x == 0 and b.y == 300"/>
  </Scenario>
  <Scenario id="a-column-keeps-its-speed" ticks="60">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="70"/>
    <At tick="0" unit="a"><Move x="600" y="0"/></At><At tick="0" unit="b"><Move x="670" y="0"/></At>
    <Expect tick="59" unit="a" that="x == 600 and y == 0 and b.x == 670"/>
  </Scenario>
  <Scenario id="only-the-living-and-solid-are-in-the-way" ticks="9">
    <Unit id="a" type="body"/><Unit id="g" type="ghost" x="50"/><Unit id="d" type="body" x="70"/>
    <At tick="0" unit="a"><Damage target="d" amount="1000"/></At>
    <At tick="1" unit="a"><Move x="70" y="0"/></At>
    <Expect tick="7" unit="a" that="x == 70 and y == 0 and g.x == 50"/>
  </Scenario>
  <Scenario id="a-walk-to-a-covered-place-ends-beside-it" ticks="40">
    <Unit id="a" type="body"/><Unit id="p" type="pillar" x="300"/>
    <At tick="0" unit="a"><Move x="300" y="0"/></At>
    <Expect tick="30..39" unit="a" current="Idle" that="distance(p) >= 80 and distance(p) &lt; 102"/>
  </Scenario>
  <Scenario id="a-follower-comes-up-to-its-leader" ticks="40">
    <Unit id="a" type="body"/><Unit id="b" type="body" x="200"/>
    <At tick="0" unit="a"><Move target="b"/></At>
    <Expect tick="30..39" unit="a" current="Idle" that="y == 0 and distance(b) >= 40 and distance(b) &lt; 42"/>
  </Scenario>
  <Scenario id="attackers-spread-round-their-target" ticks="90">
    <Unit id="p" type="pillar" team="2" x="300"/>
    <Unit id="a" type="body" team="1" x="150"/><Unit id="b" type="body" team="1" x="100"/>
    <Unit id="c" type="body" team="1" x="50"/><Unit id="d" type="body" team="1"/>
    <At tick="0" unit="a"><Attack target="p"/></At><At tick="0" unit="b"><Attack target="p"/></At>
    <At tick="0" unit="c"><Attack target="p"/></At><At tick="0" unit="d"><Attack target="p"/></At>
    <Expect tick="50..89" unit="p" that="not (a.walking or b.walking or c.walking or d.walking)"/>
    <Expect tick="89" unit="p" that="max(max(distance(a), distance(b)), max(distance(c), distance(d))) &lt;= 100"/>
  </Scenario>
  <Scenario id="boxed-in-until-one-leaves" ticks="190">
    <Unit id="a" type="body"/>
    <Unit id="e" type="body" x="41"/><Unit id="w" type="body" x="-41"/>
    <Unit id="n" type="body" y="41"/><Unit id="s" type="body" y="-41"/>
    <At tick="0" unit="a"><Move x="600" y="0"/></At>
    <At tick="100" unit="e"><Despawn/></At>
    <Expect tick="0..100" unit="a" current="Run" that="x == 0 and y == 0"/>
    <Expect tick="0..189" unit="a" event="walkBlocked" reason="blocked" count="1"/>
    <Expect tick="189" unit="a" current="Idle" that="x == 600 and y == 0"/>
  </Scenario>
</Riposte>
