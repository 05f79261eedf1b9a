<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="40">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="300" y="400"/>
    <Unit id="c" type="dot" team="1" y="1000"/>
    <Unit id="d" type="dot" team="2" x="200" y="1000"/>
    <At tick="0" unit="a"><Pull target="b" gap="100" speed="1200" state="Flung"/></At>
    <Expect tick="9..39" unit="b" that="x == 60 and y == 80"/>
    <At tick="0" unit="d"><Walk x="2000"/></At>
    <At tick="0" unit="c"><Dash at="d" follow="true" gap="50" speed="900" state="Dashing"/></At>
    <Expect tick="6" unit="c" stack="Dashing Idle" that="x == 210"/>
    <Expect tick="7..39" unit="c" stack="Idle" that="x == 210"/>
  </Scenario>
</Riposte>
