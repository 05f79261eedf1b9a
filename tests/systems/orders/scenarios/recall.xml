<!-- A recall goes home after its time, unless an order or a stun breaks it. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Scenario ticks="62">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="post" team="2" x="60"/>
    <At tick="0" unit="a"><Move x="30"/><Damage amount="50"/></At>
    <At tick="5" unit="a"><Move x="500"/></At>
    <At tick="6" unit="a"><Recall/></At>
    <At tick="9" unit="a"><Cast skill="jab" target="b"/></At>
    <At tick="20" unit="a"><Recall/></At>
    <At tick="25" unit="a"><ApplyBuff buff="stun"/></At>
    <At tick="30" unit="a"><Recall/></At>
    <At tick="50" unit="a"><Recall/></At>
    <Expect tick="6..8" unit="a" current="Recalling"/>
    <Expect tick="9..19" unit="a" stack="Idle"/>
    <Expect tick="35..49" unit="a" stack="Idle"/>
    <Expect tick="5..59" unit="a" that="x == 40 and health == 50"/>
    <Expect tick="60..61" unit="a" stack="Idle" that="x == 0 and health == 100"/>
  </Scenario>
</Riposte>
