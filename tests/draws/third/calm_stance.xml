<!-- Follows Bladeform: a stack for each two seconds unhurt, which go two seconds after any damage. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="agility" default="40"/>
  <Skill id="calm_stance" passive="calm_stance"/>
  <Buff id="calm_stance" extends="breakable">
    <Every period="2s"><If test="stacks(shaken) == 0"><ApplyBuff buff="poise"/></If></Every>
    <On signal="damageTaken"><ApplyBuff buff="shaken"/></On>
  </Buff>
  <Buff id="poise" stacking="stack" maxStacks="10" dispel="none">
    <Modifier attribute="agility" percent="2.5"/><Modifier attribute="moveSpeed" percent="1"/>
  </Buff>
  <Buff id="shaken" duration="2s" dispel="none" stacking="ignore"><OnExpired><RemoveBuff buff="poise"/></OnExpired></Buff>
  <UnitType id="caster" extends="hero" skills="calm_stance"/>
  <Scenario ticks="135">
    <Unit id="a" type="caster"/>
    <At tick="90" unit="a"><Damage amount="1"/></At>
    <Expect tick="85..129" unit="a" that="agility == 42 and moveSpeed == 306"/><Expect tick="134" unit="a" that="agility == 40"/>
  </Scenario>
</Riposte>
