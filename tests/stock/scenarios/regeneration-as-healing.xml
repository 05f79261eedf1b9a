<!-- With regenHeals, amplified healing includes regeneration. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/amplification.xml"/>
  <Include path="../../../configs/stock/regeneration.xml"/>
  <Resource id="health" override="true" regenHeals="true"/>
  <State id="Idle"/>
  <UnitType id="hero" base="Idle" buffs="amplification_rule">
    <Base attribute="healthRegen" value="10"/><Base attribute="healingTakenAmp" value="0.5"/>
  </UnitType>
  <Scenario ticks="11">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Damage amount="50"/></At>
    <Expect tick="10" unit="a" that="health == 65"/>
  </Scenario>
</Riposte>
