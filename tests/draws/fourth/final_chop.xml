<!-- Follows Culling Blade: a blow that, if it kills a hero, is ready again, cheers allies and hardens the caster for good. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="final_chop" aim="unit" range="175" cost="100/125/150" cooldown="80/75/70s" state="Casting" passive="headsman">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Targeted" pierce="1"><Damage amount="275/375/475" type="pure"/></Hit></Sequence>
  </Skill>
  <Buff id="headsman" dispel="none" persist="true">
    <Var id="heads"/>
    <Modifier attribute="armour" add="{heads * byLevel(1, 1.5, 2)}" live="true"/>
    <On signal="kill" skills="final_chop" if="other.has(Hero)">
      <Script code="heads += 1"/><ResetCooldown skill="final_chop"/>
      <ForEach at="self" radius="900" team="ally"><ApplyBuff buff="cheered"/></ForEach>
    </On>
  </Buff>
  <Buff id="cheered" duration="6s"><Modifier attribute="moveSpeed" percent="20/25/30"/><Modifier attribute="armour" add="10/15/20"/></Buff>
  <UnitType id="caster" extends="hero" skills="final_chop"/>
  <Scenario ticks="135">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Damage target="b" amount="1800"/><Cast skill="final_chop" target="b"/></At>
    <Expect tick="8" unit="a" that="armour == 11 and moveSpeed == 360 and ready(final_chop)"/><Expect tick="134" unit="a" that="armour == 1"/>
  </Scenario>
</Riposte>
