<Riposte format="1" tickRate="60">
  <!-- Body boxes stop at walls and part each other, and a unit that is cut short in the air comes down. -->
  <Include path="../../../../configs/fighter/kestrel.xml"/>
  <Wall x1="1100" y1="-50" x2="1200" y2="50"/>
  <Scenario ticks="31">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="100" facing="180"/>
    <Unit id="c" type="kestrel" team="1" x="1000"/>
    <Unit id="d" type="kestrel" team="1" x="-1000"/>
    <At tick="0" unit="a"><Hold button="right"/></At>
    <At tick="0" unit="b"><Hold button="left"/></At>
    <Expect tick="10..30" unit="a" that="x == 25"/>
    <Expect tick="10..30" unit="b" that="x == 75"/>
    <At tick="0" unit="c"><Hold button="right"/></At>
    <Expect tick="25..30" unit="c" that="x > 1074 and x &lt;= 1075"/>
    <At tick="0" unit="d"><PlayAction action="risingFist"/></At>
    <Expect tick="11" unit="d" that="z == 60"/>
    <At tick="12" unit="d"><ApplyBuff buff="dizzy"/></At>
    <Expect tick="12" unit="d" action="stand" that="z == 48"/>
    <Expect tick="16..30" unit="d" that="z == 0"/>
  </Scenario>
</Riposte>
