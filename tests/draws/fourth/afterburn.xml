<!-- Follows Slow Burn: every spell's damage burns on for most of as much again. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="afterburn" passive="afterburn"><Value id="lasts" amount="4s"/></Skill>
  <Buff id="afterburn" extends="breakable">
    <On signal="damageDealt" flags="Spell"><ApplyBuff target="other" buff="smouldering" amount="{0.64 * amount}"/></On>
  </Buff>
  <Buff id="smouldering" kind="debuff" duration="{afterburn.lasts}" stacking="independent" maxStacks="8">
    <Var id="total" value="{amount}"/>
    <Every period="1s"><Damage amount="{total / afterburn.lasts}" type="pure"/></Every>
  </Buff>
  <Skill id="spark" aim="unit" flags="Spell"><Damage amount="100" type="magical"/></Skill>
  <UnitType id="caster" extends="hero" skills="afterburn spark"/>
  <Scenario ticks="90">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="spark" target="b"/></At>
    <Expect tick="89" unit="b" buffs="" that="health == 1836"/>
  </Scenario>
</Riposte>
