<!-- Follows Hand of God: heals every allied hero and the caster's summons, at once and then slowly. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="far_mercy" aim="none" cost="200/300/400" cooldown="150/130/110s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach team="ally" where="target.has(Hero) or target.owner == self"><Heal amount="200/300/400"/><ApplyBuff buff="far_mercy"/></ForEach>
    </Sequence>
  </Skill>
  <Buff id="far_mercy" duration="10s"><Every period="1s"><Heal amount="20/30/40"/></Every></Buff>
  <UnitType id="caster" extends="hero" skills="far_mercy"/>
  <Scenario ticks="210">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="1" x="9000"/><Unit id="t" type="tower" team="1"/>
    <At tick="0" unit="a"><ForEach><Damage amount="1000"/></ForEach><Cast skill="far_mercy"/></At>
    <Expect tick="209" unit="b" that="health == 1400 and t.health == 1000"/>
  </Scenario>
</Riposte>
