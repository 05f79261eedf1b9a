<!-- The signal `order` has its point, and a trigger with `veto` refuses a player's order. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../../configs/stock/dota-style.xml"/>
  <Resource id="heard"/>
  <Buff id="hop"><On signal="order" orders="move" veto="true" if="point.x > 0" charges="1"><Teleport at="point"/></On></Buff>
  <Buff id="listen"><On signal="order" orders="move"><AddResource resource="heard" amount="{point.y}"/></On></Buff>
  <Buff id="stubborn" kind="debuff"><On signal="order" orders="move" veto="true"/></Buff>
  <Effects id="go"><Move x="100"/></Effects>
  <UnitType id="hero" base="Idle" walkState="Run"><Base attribute="moveSpeed" value="100"/></UnitType>

  <Scenario id="the-order-is-replaced-by-a-hop" ticks="5">
    <Unit id="a" type="hero" buffs="hop listen"/>
    <At tick="0" unit="a"><Stop/></At>
    <At tick="1" unit="a"><Move x="500" y="7"/></At>
    <At tick="3" unit="a"><Move x="900" y="9"/></At>
    <Expect tick="1" unit="a" event="orderRefused" reason="vetoed" order="" that="x == 500 and y == 7 and heard == 0"/>
    <Expect tick="3" unit="a" buffs="listen" order="move" that="heard == 9"/>
  </Scenario>
  <Scenario id="a-refused-order-is-not-vetoed" ticks="1">
    <Unit id="a" type="hero" buffs="hop stun"/>
    <At tick="0" unit="a"><Move x="500"/></At>
    <Expect tick="0" unit="a" buffs="hop stun" event="orderRefused" reason="blocked" that="x == 0"/>
  </Scenario>
  <Scenario id="the-rules-own-orders-pass" ticks="3">
    <Unit id="a" type="hero" buffs="stubborn"/>
    <At tick="0" unit="a"><Run effects="go"/></At>
    <At tick="1" unit="a"><Move x="-100"/></At>
    <Expect tick="1" unit="a" event="orderRefused" reason="vetoed"/>
    <Expect tick="2" unit="a" order="move" that="x == 30"/>
  </Scenario>
  <Scenario id="a-dormant-debuff-vetoes-nothing" ticks="1">
    <Unit id="a" type="hero" buffs="stubborn debuff_immunity"/>
    <At tick="0" unit="a"><Move x="100"/></At>
    <Expect tick="0" unit="a" order="move"/>
  </Scenario>
</Riposte>
