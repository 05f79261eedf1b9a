<!-- Sky Sever needs an airborne target, whoever threw it, and adds a second for everyone in the air nearby. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="75">
    <Unit id="a" type="sirocco" team="1"/>
    <Unit id="b" type="dummy" team="2" x="900"/>
    <Unit id="beside" type="dummy" team="2" x="1000"/>
    <Unit id="grounded" type="dummy" team="2" x="900" y="100"/>
    <At tick="0" unit="a"><Cast skill="sky_sever" target="b"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget" that="ready(sky_sever) and x == 0"/>
    <At tick="10" unit="a"><ApplyBuff buff="knock_up" target="b"/><Knockup target="beside" duration="1s" height="80" state="Displaced"/></At>
    <At tick="20" unit="a"><Cast skill="sky_sever" target="b"/></At>
    <Expect tick="20" unit="a" that="x == 800"/>
    <Expect tick="20..69" unit="b" has="Airborne" that="health == 10000 - 150 - a.attackDamage"/>
    <Expect tick="20..69" unit="beside" has="Airborne"/>
    <Expect tick="70" unit="b" lacks="Airborne"/>
    <Expect tick="70" unit="beside" lacks="Airborne"/>
    <Expect tick="74" unit="grounded" lacks="Airborne" that="health == 10000"/>
  </Scenario>
</Riposte>
