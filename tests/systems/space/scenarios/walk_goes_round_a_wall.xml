<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Wall x1="100" y1="-500" x2="200" y2="100"/>
  <Wall x1="1100" y1="-100" x2="1100" y2="100"/>
  <Wall x1="1300" y1="-100" x2="1300" y2="100"/>
  <Wall x1="1100" y1="-100" x2="1300" y2="-100"/>
  <Wall x1="1100" y1="100" x2="1300" y2="100"/>
  <Scenario ticks="120">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dot" team="1" y="-10"/>
    <Unit id="c" type="dot" team="1" x="1000"/>
    <At tick="0" unit="a"><Walk x="300" y="0"/></At>
    <Expect tick="0..119" unit="a" that="x &lt;= 80 or x >= 220 or y >= 120"/>
    <Expect tick="60..119" unit="a" stack="Idle" that="x == 300 and y == 0"/>
    <!-- A goal inside a wall is the nearest place outside it. -->
    <At tick="0" unit="b"><Walk x="110" y="-10"/></At>
    <Expect tick="20..119" unit="b" stack="Idle" that="x == 100 and y == -10"/>
    <!-- There is no way into the pen. -->
    <At tick="0" unit="c"><Walk x="1200" y="0"/></At>
    <Expect tick="0..119" unit="c" stack="Idle" that="x == 1000"/>
  </Scenario>
</Riposte>
