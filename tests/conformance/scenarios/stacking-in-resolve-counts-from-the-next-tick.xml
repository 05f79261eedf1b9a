<!-- A refresh in Resolve counts from the next tick, while an extension only adds its duration. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Buff id="fresh" kind="debuff" duration="3t"/>
  <Buff id="long" kind="debuff" duration="4t" stacking="extend" tenacity="true"/>
  <Buff id="firm"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <Skill id="hex"><Sequence><ApplyBuff buff="fresh"/><ApplyBuff buff="long"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="hex">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="6">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><ApplyBuff buff="firm"/><ApplyBuff buff="fresh"/><ApplyBuff buff="long"/></At>
    <At tick="1" unit="a"><Cast skill="hex" target="b"/></At>
    <Expect tick="3" unit="b" buffs="firm fresh long"/>
    <Expect tick="4" unit="b" buffs="firm fresh"/>
    <Expect tick="5" unit="b" buffs="firm"/>
  </Scenario>
</Riposte>
