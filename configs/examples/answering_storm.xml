<!-- Sometimes when attacked, and always when an enemy aims a spell at it, the owner strikes that enemy and two more,
     those of the same kind first. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="answering_storm" passive="answering_storm" cooldown="2.5s"/>
  <Buff id="answering_storm" dispel="none">
    <On signal="hitTaken" attacks="only" if="enemy(other) and ready(answering_storm)" chance="0.2"><Run effects="answering_storm"/></On>
    <On signal="targeted" flags="Spell" if="enemy(other) and ready(answering_storm)"><Run effects="answering_storm"/></On>
  </Buff>
  <Effects id="answering_storm">
    <SpendSkill skill="answering_storm"/>
    <ForEach team="enemy" count="3" where="target == other or distance(target) &lt;= 700"
             by="target == other ? 0 : target.has(Hero) == other.has(Hero) ? 1 : 2">
      <Damage amount="50/90/130/170" type="magical"/>
      <ApplyBuff buff="slow" amount="25/30/35/40"/>
    </ForEach>
  </Effects>

  <Skill id="spell" flags="Spell" aim="unit"/>
  <UnitType id="revenant" extends="hero" skills="answering_storm spell"/>
  <UnitType id="creep" extends="hero" flags="Creep"/>
  <Scenario id="a-spell-is-answered-once-in-a-while" ticks="56">
    <Unit id="a" type="revenant" team="1"/><Unit id="minion" type="creep" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="500"/><Unit id="d" type="hero" team="2" x="600"/><Unit id="b" type="revenant" team="2" x="900"/>
    <At tick="0" unit="b"><Cast skill="spell" target="a"/></At>
    <At tick="10" unit="b"><Cast skill="spell" target="a"/></At>
    <At tick="55" unit="b"><Cast skill="spell" target="a"/></At>
    <Expect tick="10" unit="b" that="health == 1950 and moveSpeed == 225 and c.health + d.health == 3900 and minion.health == 2000"/>
    <Expect tick="55" unit="b" that="health == 1900"/>
  </Scenario>
  <Scenario id="some-attacks-are-answered" ticks="380">
    <Unit id="a" type="revenant" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="b"><Attack target="a"/></At>
    <Expect tick="0..379" unit="a" event="buffTriggered" count="1..7"/>
  </Scenario>
</Riposte>
