<!-- Follows Frost Shield: softens attacks on an ally, and chills the enemies round it each second. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="rime_coat" aim="unit" range="800" cost="100/110/120/130" cooldown="30/25/20/15s" state="Casting">
    <Target team="ally"/>
    <Sequence><Wait time="0.2s"/><Commit/><ApplyBuff buff="rime_coat"/></Sequence>
  </Skill>
  <Buff id="rime_coat" duration="4/5/6/7s">
    <OnDamage when="incoming" attacks="only" amount="{amount * (1 - byLevel(0.45, 0.5, 0.55, 0.6))}"/>
    <Every period="1s">
      <ForEach at="self" radius="600" team="enemy" lacks="Structure">
        <Damage amount="18/32/46/60" type="magical"/><ApplyBuff buff="slow" amount="20/25/30/35" duration="0.5s"/>
      </ForEach>
    </Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="rime_coat"/>
  <Scenario ticks="28">
    <Unit id="a" type="caster" team="1"/><Unit id="t" type="tower" team="1" x="700"/><Unit id="b" type="hero" team="2" x="800"/>
    <At tick="0" unit="a"><Cast skill="rime_coat" target="t"/></At><At tick="10" unit="b"><Attack target="t"/></At>
    <Expect tick="27" unit="b" that="health == 1982 and moveSpeed == 240 and t.health == 1945"/>
  </Scenario>
</Riposte>
