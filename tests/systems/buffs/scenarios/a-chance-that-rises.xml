<!-- A pseudo-random 25% comes up a quarter of the time, and never takes more than 12 tries. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="luck"/><Resource id="tries"/>
  <Buff id="lucky">
    <OnDamage when="dealing" amount="0" order="2"/>
    <OnDamage when="dealing" chance="0.25" distribution="pseudo">
      <AddResource resource="luck" amount="1"/><SetResource resource="tries" value="0"/>
    </OnDamage>
  </Buff>
  <Buff id="needled">
    <Every period="1t"><Damage amount="1"/><AddResource target="source" resource="tries" amount="1"/></Every>
  </Buff>
  <UnitType id="hero" base="Idle"/>
  <Scenario ticks="1201">
    <Unit id="a" type="hero" team="1" buffs="lucky"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="needled" target="b"/></At>
    <Expect tick="0..1200" unit="a" that="tries &lt;= 12"/>
    <Expect tick="1200" unit="a" that="luck == 300" tolerance="25"/>
  </Scenario>
</Riposte>
