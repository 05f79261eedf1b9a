<!-- Follows Finger of Death: a bolt and then a cleaving fist, both of which grow with each hero that dies soon after. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Resource id="souls" initial="0" persist="true"/>
  <Skill id="deadly_hand" aim="unit" range="900" cost="200/400/600" cooldown="110/70/30s" state="Casting">
    <Value id="bonus" amount="{30 * souls}"/><Value id="punch" amount="{byLevel(20, 30, 40) + deadly_hand.bonus}"/>
    <Target team="enemy" lacks="Structure"/>
    <Autocast casts="false"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <After time="0.25s">
        <Hit flags="Targeted"><ApplyBuff buff="doomed"/><Damage amount="{byLevel(600, 725, 850) + deadly_hand.bonus}" type="magical"/></Hit>
      </After>
      <ApplyBuff target="self" buff="fist" _skipIf="autocast(deadly_hand)"/>
    </Sequence>
  </Skill>
  <Buff id="doomed" kind="debuff" duration="3s" dispel="none" pierce="1">
    <On signal="death" if="has(Hero)"><AddResource target="source" resource="souls" amount="1"/></On>
  </Buff>
  <Buff id="fist" duration="20s" dispel="none">
    <Modifier attribute="moveSpeed" add="30"/><Modifier attribute="attackRange" set="250"/>
    <Modifier attribute="attackDamage" add="{deadly_hand.punch}" live="true"/>
    <OnApplied><Equip weapon="sword"/></OnApplied><OnEnded><Equip weapon="bow"/></OnEnded>
    <On signal="hit" attacks="only">
      <ApplyBuff target="other" buff="doomed"/>
      <ForEach shape="line" at="other" length="650" width="300" endWidth="700" team="enemy" where="target != other">
        <Damage amount="{0.25 * attackDamage}" type="physical"/>
      </ForEach>
    </On>
  </Buff>
  <UnitType id="caster" extends="archer" weapons="bow sword" skills="deadly_hand"/>
  <Scenario ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" y="800"/>
    <Unit id="c" type="hero" team="2" x="200"/><Unit id="d" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Damage target="b" amount="1500"/><Cast skill="deadly_hand" target="b"/></At>
    <At tick="20" unit="a"><Attack target="c"/></At>
    <Expect tick="24" unit="a" weapon="sword" that="souls == 1 and c.health == 1850 and d.health == 1962.5"/>
  </Scenario>
</Riposte>
