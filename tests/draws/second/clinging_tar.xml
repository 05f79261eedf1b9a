<!-- Follows Smoldering Resin: each attack burns twice more for a fifth of its damage. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="clinging_tar" passive="clinging_tar"/>
  <Buff id="clinging_tar" extends="breakable">
    <On signal="damageDealt" attacks="only"><ApplyBuff target="other" buff="tarred" amount="{0.2 * amount}"/></On>
  </Buff>
  <Buff id="tarred" kind="debuff" duration="2s" stacking="independent" maxStacks="10">
    <Var id="burn" value="{amount}"/>
    <Every period="1s"><Damage amount="{burn}" type="magical"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="clinging_tar"/>
  <Scenario ticks="50">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At><At tick="5" unit="a"><Stop/></At>
    <Expect tick="49" unit="b" that="health == 1860"/>
  </Scenario>
</Riposte>
