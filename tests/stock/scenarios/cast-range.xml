<!-- The bonus lengthens every skill that has a range, for as long as it is held. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/cast-range.xml"/>
  <State id="Idle"/>
  <Buff id="lens" duration="5t"><Modifier attribute="castRangeBonus" add="200"/></Buff>
  <Skill id="zap" aim="unit" range="500/600"><Damage amount="10"/></Skill>
  <Skill id="smite" aim="unit"><Damage amount="1"/></Skill>
  <UnitType id="hero" base="Idle" skills="zap smite" buffs="cast_range_rule"/>

  <Scenario id="while-it-is-held" ticks="8">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="700"/><Unit id="far" type="hero" team="2" x="90000"/>
    <At tick="0" unit="a"><Cast skill="zap" target="b"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="outOfRange"/>
    <At tick="1" unit="a"><ApplyBuff buff="lens"/></At>
    <At tick="2" unit="a"><Cast skill="zap" target="b"/><Cast skill="smite" target="far"/></At>
    <Expect tick="2" unit="a" that="castRange(zap) == 700 and b.health == 90 and far.health == 99"/>
    <At tick="3" unit="a"><SetSkillLevel skill="zap" level="2"/></At>
    <Expect tick="3..5" unit="a" that="castRange(zap) == 800"/>
    <Expect tick="6" unit="a" that="castRange(zap) == 600"/>
  </Scenario>
  <Scenario id="after-a-revival" ticks="5">
    <Unit id="a" type="hero" team="1" buffs="lens"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage target="a" amount="100"/></At>
    <At tick="2" unit="b"><Revive target="a"/></At>
    <Expect tick="3" unit="a" that="castRange(zap) == 500"/>
    <At tick="4" unit="a"><ApplyBuff buff="lens"/></At>
    <Expect tick="4" unit="a" that="castRange(zap) == 700"/>
  </Scenario>
</Riposte>
