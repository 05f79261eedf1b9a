<!-- Both units reflect, in different ways, and a reflection is still damage taken. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <Buff id="mail"><OnDamage when="incoming"><Damage amount="{0.5 * amount}" target="other"/></OnDamage></Buff>
  <Buff id="thorns">
    <On signal="damageTaken"><Damage amount="{amount}" target="other"/><AddResource resource="tally" amount="{amount}"/></On>
  </Buff>
  <Buff id="plate"><Modifier attribute="armour" add="100"/></Buff>
  <Skill id="slash"><Damage amount="100" type="physical"/></Skill>
  <UnitType id="knight" extends="hero" skills="slash"/>
  <Scenario ticks="3">
    <Unit id="a" type="knight" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="thorns"/><ApplyBuff buff="mail"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="mail"/><ApplyBuff buff="plate"/></At>
    <At tick="1" unit="a"><Damage amount="100" type="physical" target="b"/></At>
    <At tick="2" unit="a"><Cast skill="slash" target="b"/></At>
    <Expect tick="1" unit="a" that="health == 950 and b.health == 950 and tally == 50"/>
    <Expect tick="2" unit="a" that="health == 900 and b.health == 900"/>
  </Scenario>
</Riposte>
