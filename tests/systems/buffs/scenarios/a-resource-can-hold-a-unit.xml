<!-- A unit that is gone reads as zero, and effects on it do nothing. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Resource id="prey"/>
  <Buff id="bond"><Var id="partner" value="{other}"/><Every period="1t"><Damage amount="10" target="partner"/></Every></Buff>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><SetResource resource="prey" value="{b}"/><ApplyBuff buff="bond" other="b"/></At>
    <At tick="1" unit="a"><Damage amount="5" target="prey"/></At>
    <At tick="3" unit="b"><Despawn/></At>
    <Expect tick="2" unit="a" that="unit(prey).health == 975 and variable(bond, partner) == b"/>
    <Expect tick="4" unit="a" buffs="bond" that="unit(prey).health == 0 and health == 1000"/>
  </Scenario>
</Riposte>
