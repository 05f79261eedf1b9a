<!-- The amount of a cast reaches its condition, its cost and its tree, however long the order waits. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>
  <Skill id="pour" aim="unit" range="50" cost="{amount}" if="amount > 0">
    <Sequence><Wait time="2t"/><Commit/><Damage amount="{2 * amount}"/></Sequence>
  </Skill>
  <UnitType id="mage" extends="hero" skills="pour"><Base attribute="maxMana" value="30"/></UnitType>

  <Scenario id="at-once" ticks="6">
    <Unit id="a" type="mage"/><Unit id="b" type="post"/>
    <At tick="0" unit="a"><Cast skill="pour" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="pour" target="b" amount="31"/></At>
    <At tick="2" unit="a"><Cast skill="pour" target="b" amount="{mana / 3}"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="condition"/>
    <Expect tick="1" unit="a" event="orderRefused" reason="noResource"/>
    <Expect tick="5" unit="a" that="mana == 20 and b.health == 80"/>
  </Scenario>
  <Scenario id="after-a-queue-and-a-walk" ticks="30">
    <Unit id="a" type="mage"/><Unit id="b" type="post" x="150"/>
    <At tick="0" unit="a"><Move x="20"/><Cast skill="pour" target="b" amount="7" queued="true" approach="true"/></At>
    <Expect tick="29" unit="a" that="mana == 23 and b.health == 86"/>
  </Scenario>
</Riposte>
