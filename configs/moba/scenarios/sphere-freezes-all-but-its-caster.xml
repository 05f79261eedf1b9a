<!-- For 3 s the sphere holds allies, immune enemies and whoever walks in. Its caster moves freely. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="105">
    <Unit id="a" type="horolog" team="1"/>
    <Unit id="friend" type="dummy" team="1" x="100"/>
    <Unit id="immune" type="brack" team="2" x="400"/>
    <Unit id="late" type="dummy" team="2" x="900"/>
    <Unit id="outside" type="dummy" team="2" x="300" y="600"/>
    <At tick="0" unit="immune"><ApplyBuff buff="spell_immunity"/></At>
    <At tick="0" unit="a"><Cast skill="still_sphere" x="300" y="0"/></At>
    <At tick="10" unit="a"><Move x="330" y="0"/></At>
    <At tick="10" unit="late"><Move x="0" y="0"/></At>
    <At tick="20" unit="immune"><Cast skill="challenge"/></At>
    <Expect tick="20" unit="immune" event="orderRefused" reason="blocked"/>
    <Expect tick="9..98" unit="friend" current="StoppedInTime"/>
    <Expect tick="9..98" unit="immune" current="StoppedInTime" has="Immune"/>
    <Expect tick="35..98" unit="late" current="StoppedInTime" that="x > 700"/>
    <Expect tick="0..104" unit="a" lacks="Control"/>
    <Expect tick="50" unit="a" that="x == 330"/>
    <Expect tick="0..104" unit="outside" lacks="Control"/>
    <Expect tick="100" unit="friend" current="Idle"/>
    <!-- The order that was refused is kept for when he is free. -->
    <Expect tick="100" unit="immune" that="casting(challenge)"/>
  </Scenario>
</Riposte>
