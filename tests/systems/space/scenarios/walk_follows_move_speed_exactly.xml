<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Buff id="slow" duration="1s"><Modifier attribute="moveSpeed" set="100"/></Buff>
  <Scenario ticks="45">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="1"/>
    <At tick="0" unit="a"><Walk x="300" y="0"/></At>
    <Expect tick="0" unit="a" stack="Run Idle" that="x == 10 and walking"/>
    <Expect tick="28" unit="a" stack="Run Idle" that="x == 290"/>
    <Expect tick="29..44" unit="a" stack="Idle" that="x == 300 and not walking"/>
    <At tick="0" unit="b"><ApplyBuff buff="slow"/><Walk x="0" y="1000"/></At>
    <Expect tick="29" unit="b" that="y == 100 and facing == 90"/>
    <Expect tick="30" unit="b" that="y == 110"/>
  </Scenario>
</Riposte>
