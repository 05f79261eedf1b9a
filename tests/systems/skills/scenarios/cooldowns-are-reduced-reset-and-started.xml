<!-- Effects pick cooldowns by skill or label, and the attribute cooldownRate speeds them all. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Attribute id="cooldownRate" default="2"/>
  <Skill id="q" cooldown="20s"/>
  <Skill id="r" cooldown="60s" flags="Ultimate"/>
  <UnitType id="hero" extends="body" skills="q r"/>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="q"/><Cast skill="r"/></At>
    <At tick="3" unit="a"><ReduceCooldown time="1s" except="Ultimate"/></At>
    <Expect tick="3" unit="a" that="cooldown(q) == 8.9 and cooldown(r) == 29.9"/>
    <At tick="4" unit="a"><ReduceCooldown percent="50" flags="Ultimate"/></At>
    <Expect tick="4..5" unit="a" that="cooldown(r) > 14.8 and cooldown(r) &lt; 15"/>
    <At tick="6" unit="a"><ResetCooldown skill="r"/></At>
    <Expect tick="6" unit="a" that="ready(r) and not ready(q)"/>
    <At tick="7" unit="a"><ResetCooldown/><StartCooldown skill="r" time="10t"/></At>
    <Expect tick="7..11" unit="a" that="ready(q) and not ready(r)"/>
    <Expect tick="12" unit="a" that="ready(r)"/>
  </Scenario>
</Riposte>
