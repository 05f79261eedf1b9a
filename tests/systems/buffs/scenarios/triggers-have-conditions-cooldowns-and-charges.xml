<!-- A custom signal fires a trigger three times, never within its cooldown, and then the buff is gone. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Signals>ping</Signals>
  <Buff id="echo"><On signal="ping" if="amount > 1" cooldown="3t" charges="3"><AddResource resource="tally" amount="{amount}"/></On></Buff>
  <Scenario ticks="10">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="echo"/></At>
    <At tick="0" unit="a"><Signal signal="ping" amount="1"/></At>
    <At tick="1" unit="a"><Signal signal="ping" amount="10"/></At>
    <At tick="3" unit="a"><Signal signal="ping" amount="20"/></At>
    <At tick="4" unit="a"><Signal signal="ping" amount="100"/></At>
    <At tick="7" unit="a"><Signal signal="ping" amount="1000"/></At>
    <Expect tick="1..3" unit="a" that="tally == 10"/>
    <Expect tick="4..6" unit="a" buffs="echo" that="tally == 110"/>
    <Expect tick="7" unit="a" buffs="" that="tally == 1110"/>
  </Scenario>
</Riposte>
