<!-- In a buff, self is the holder and source is who applied it; in a skill, self is the caster. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Attribute id="power"/>
  <Buff id="strong"><Modifier attribute="power" add="7"/></Buff>
  <Buff id="leech" kind="debuff" duration="2t" stacking="stack">
    <Every period="2t"><Damage amount="{source.power * stacks + power}"/><Heal amount="{source.power}" target="source"/></Every>
  </Buff>
  <Skill id="jab"><Sequence><Damage amount="{0.1 * target.maxHealth + power}"/><Damage amount="100" target="self"/></Sequence></Skill>
  <UnitType id="hero" base="Idle" skills="jab">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="strong"/><Cast skill="jab" target="b"/></At>
    <Expect tick="0" unit="a" that="health == 900"/>
    <Expect tick="0" unit="b" that="health == 893"/>
    <At tick="1" unit="a"><ApplyBuff buff="leech" target="b"/><ApplyBuff buff="leech" target="b"/></At>
    <Expect tick="3" unit="b" that="health == 879"/>
    <Expect tick="3" unit="a" that="health == 907"/>
    <At tick="4" unit="b"><Cast skill="jab"/></At>
    <Expect tick="4" unit="b" that="health == 679"/>
  </Scenario>
</Riposte>
