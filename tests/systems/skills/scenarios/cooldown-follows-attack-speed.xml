<!-- A cooldown runs at a rate that can change meanwhile, and loses no remainder. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="haste" duration="3t"><Modifier attribute="attackSpeed" add="0.5"/></Buff>
  <Skill id="thrust" cooldown="20t" cooldownRate="{attackSpeed}"/>
  <UnitType id="hero" extends="body" skills="thrust"/>
  <Scenario ticks="18">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="thrust"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="haste"/></At>
    <At tick="9" unit="a"><ApplyBuff buff="haste"/></At>
    <Expect tick="0..16" unit="a" that="not ready(thrust)"/>
    <Expect tick="17" unit="a" that="ready(thrust)"/>
  </Scenario>
</Riposte>
