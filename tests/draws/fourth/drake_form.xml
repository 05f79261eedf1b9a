<!-- Follows Elder Dragon Form: a ranged attack that gains poison, splash and frost with each level. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Include path="../../../configs/stock/cast-range.xml"/>
  <Skill id="drake_form" aim="none" cost="50" cooldown="100s" refusedBy="NoCast"><ApplyBuff buff="drake_form"/></Skill>
  <Buff id="drake_form" duration="60s" dispel="none">
    <Modifier attribute="moveSpeed" add="25/30/35"/><Modifier attribute="attackRange" add="350"/>
    <Modifier attribute="castRangeBonus" add="350"/>
    <OnApplied><Equip weapon="bow"/></OnApplied><OnEnded><Equip weapon="sword"/></OnEnded>
    <On signal="hit" attacks="only">
      <ApplyBuff target="other" buff="corrosion"/>
      <If test="level >= 2">
        <ForEach at="other" radius="275" team="enemy" where="target != other"><Damage amount="{0.75 * attackDamage}" type="physical"/></ForEach>
      </If>
      <If test="level >= 3"><ApplyBuff target="other" buff="hoarfrost"/></If>
    </On>
  </Buff>
  <Buff id="corrosion" kind="debuff" duration="3s"><Every period="1s"><Damage amount="25" type="magical"/></Every></Buff>
  <Buff id="hoarfrost" extends="control" state="Slowed" duration="3s" pierce="1">
    <Modifier attribute="moveSpeed" percent="-30"/><Modifier attribute="attackSpeed" add="-0.5"/>
  </Buff>
  <UnitType id="caster" extends="hero" weapons="sword bow" skills="drake_form"/>
  <Scenario ticks="40">
    <Unit id="a" type="caster" team="1" level="3"/><Unit id="b" type="hero" team="2" x="500"/><Unit id="c" type="hero" team="2" x="700"/>
    <At tick="0" unit="a"><Cast skill="drake_form"/></At><At tick="2" unit="a"><Attack target="b"/></At><At tick="10" unit="a"><Stop/></At>
    <Expect tick="39" unit="b" that="health == 1875 and moveSpeed == 210 and c.health == 1925 and a.x == 0"/>
  </Scenario>
</Riposte>
