<!-- An attack that sets fire to the enemies round its target. It can be cast by hand, or left to cast itself. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="ember_shot" aim="unit" range="600" cooldown="13/10/7/4s" state="Casting" passive="ember_shot">
    <Cost resource="mana" amount="20"/>
    <Value id="interval" amount="0.5"/>
    <Target team="enemy"/>
    <Autocast casts="false"/>
    <Sequence><Commit/><PerformAttack><Run effects="ember_shot"/></PerformAttack></Sequence>
  </Skill>
  <Buff id="ember_shot" hidden="true" dispel="none">
    <On signal="attacking" if="autocast(ember_shot) and ready(ember_shot) and not has(NoCast)">
      <SpendSkill skill="ember_shot"/><Run effects="ember_shot"/>
    </On>
  </Buff>
  <Effects id="ember_shot">
    <Empower><ForEach radius="300" team="enemy"><ApplyBuff buff="embers"/></ForEach></Empower>
  </Effects>
  <Buff id="embers" kind="debuff" duration="5s" tenacity="true">
    <Var id="perSecond" value="15/25/35/45"/>
    <Modifier attribute="attackSpeed" add="-0.3/-0.4/-0.5/-0.6"/>
    <Every period="{ember_shot.interval}s">
      <Damage amount="{perSecond * ember_shot.interval * (has(Structure) ? 0.75 : 1)}" type="magical"/>
    </Every>
  </Buff>

  <UnitType id="drake" extends="archer" skills="ember_shot"/>
  <Scenario id="by-itself" ticks="112">
    <Unit id="a" type="drake" team="1"/>
    <Unit id="b" type="hero" team="2" x="500"/><Unit id="c" type="tower" team="2" x="700"/>
    <At tick="0" unit="a"><SetAutocast skill="ember_shot" on="true"/><Attack target="b"/></At>
    <At tick="25" unit="a"><Stop/></At>
    <Expect tick="10" unit="b" buffs="embers" that="attackSpeed == 0.7 and a.mana == 980"/>
    <Expect tick="111" unit="b" buffs="" that="health == 2000 - 200 - 75 and c.health == 2000 - 56.25 and a.mana == 980"/>
  </Scenario>
  <Scenario id="by-hand" ticks="11">
    <Unit id="a" type="drake" team="1" level="4"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="ember_shot" target="b"/></At>
    <Expect tick="10" unit="b" buffs="embers" that="health == 1900 and attackSpeed == 0.4 and a.mana == 980"/>
  </Scenario>
</Riposte>
