<Riposte format="1" tickRate="60">
  <!-- Guard, guard-hit and just-block are three actions and two hurt boxes. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="41">
    <Unit id="a" type="kestrel" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="80" facing="180"/>
    <Unit id="c" type="kestrel" team="1" x="1000"/>
    <Unit id="d" type="kestrel" team="2" x="1080" facing="180"/>
    <At tick="0" unit="b"><Hold button="right"/></At>
    <At tick="10" unit="a"><Press button="lp"/></At>
    <Expect tick="0..12" unit="b" action="guard"/>
    <!-- Nine ticks of hit stop, and nine of block stun. -->
    <Expect tick="13..30" unit="b" action="guardHit" that="health == 10000"/>
    <Expect tick="31..39" unit="b" action="guard" that="action.frame == 4"/>
    <At tick="40" unit="b"><Release button="right"/></At>
    <Expect tick="40" unit="b" action="stand"/>
    <!-- A guard raised within three frames has no hit stop, no stun and no push. -->
    <At tick="10" unit="c"><Press button="lp"/></At>
    <At tick="11" unit="d"><Hold button="right"/></At>
    <Expect tick="13..14" unit="d" action="justBlock"/>
    <Expect tick="15..40" unit="d" action="guard" that="health == 10000 and x == 1080"/>
    <Expect tick="13..22" unit="c" action="standLp" that="action.frame == 4"/>
  </Scenario>
</Riposte>
