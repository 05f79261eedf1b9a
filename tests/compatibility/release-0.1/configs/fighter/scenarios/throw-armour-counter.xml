<Riposte format="1" tickRate="60">
  <!-- Lows, throws, armour and counters are only groups and priorities. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="13">
    <Unit id="sweeper" type="kestrel" team="1" x="1000"/>
    <Unit id="high" type="kestrel" team="2" x="1080" facing="180"/>
    <Unit id="thrower" type="kestrel" team="1" x="2000"/>
    <Unit id="guarder" type="kestrel" team="2" x="2080" facing="180"/>
    <Unit id="puncher" type="kestrel" team="1" x="3000"/>
    <Unit id="armoured" type="kestrel" team="2" x="3080" facing="180"/>
    <Unit id="striker" type="kestrel" team="1" x="4000"/>
    <Unit id="counter" type="kestrel" team="2" x="4080" facing="180"/>
    <At tick="0" unit="high"><Hold button="right"/></At>
    <At tick="5" unit="sweeper"><Hold button="down"/><Press button="lk"/></At>
    <Expect tick="9" unit="high" action="hurtStanding" that="health == 9800"/>
    <At tick="0" unit="guarder"><Hold button="right"/></At>
    <At tick="5" unit="thrower"><Press button="lp"/><Press button="lk"/></At>
    <Expect tick="9" unit="guarder" action="thrown" that="health == 8800"/>
    <At tick="0" unit="puncher"><Press button="lp"/></At>
    <At tick="0" unit="armoured"><Press button="mp"/><Press button="mk"/></At>
    <Expect tick="3..12" unit="armoured" action="shoulderDash" that="health == 9850"/>
    <At tick="0" unit="striker"><Press button="lp"/></At>
    <At tick="0" unit="counter"><Press button="mp"/><Press button="hp"/></At>
    <Expect tick="3" unit="counter" action="counterBlow" that="health == 10000"/>
    <Expect tick="6" unit="striker" action="hurtStanding" that="health == 9000"/>
  </Scenario>
</Riposte>
