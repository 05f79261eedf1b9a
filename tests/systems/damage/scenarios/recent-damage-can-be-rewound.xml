<!-- Each wound is an instance that remembers its size for a while. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="wound" duration="10t" stacking="independent" hidden="true"><Var id="lost" value="{amount}"/></Buff>
  <Buff id="memory"><On signal="damageTaken"><ApplyBuff buff="wound"/></On></Buff>
  <Scenario ticks="13">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="memory"/></At>
    <At tick="1" unit="b"><Damage amount="100" target="a"/></At>
    <At tick="5" unit="b"><Damage amount="30" target="a"/></At>
    <At tick="9" unit="b"><Damage amount="7" target="a"/></At>
    <At tick="12" unit="a"><Heal amount="{variable(wound, lost)}"/><RemoveBuff buff="wound"/></At>
    <Expect tick="12" unit="a" buffs="memory" that="health == 900"/>
  </Scenario>
</Riposte>
