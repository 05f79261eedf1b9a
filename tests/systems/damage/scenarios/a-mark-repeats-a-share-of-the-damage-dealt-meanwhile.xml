<!-- Only its source's damage counts. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="mark" kind="debuff" duration="5t">
    <Var id="stored"/>
    <On signal="damageTaken" if="other == source"><Script code="stored += amount"/></On>
    <OnExpired><Damage amount="{0.25 * stored}"/></OnExpired>
  </Buff>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="d" type="hero" team="1" x="-100"/>
    <At tick="0" unit="a"><ApplyBuff buff="mark" target="b"/><Damage amount="100" target="b"/></At>
    <At tick="2" unit="d"><Damage amount="50" target="b"/></At>
    <At tick="4" unit="a"><Damage amount="300" target="b"/></At>
    <Expect tick="4" unit="b" that="health == 550"/>
    <Expect tick="5" unit="b" that="health == 450"/>
  </Scenario>
</Riposte>
