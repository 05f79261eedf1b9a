<!-- Follows Thunder Strike: four strikes round a unit, which stays in sight meanwhile. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="800"/><Vision sight="sight"/>
  <Skill id="following_storm" aim="unit" range="800" cost="125/130/135/140" cooldown="18/15/12/9s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence><Wait time="0.05s"/><Commit/><Hit flags="Targeted"><ApplyBuff buff="following_storm"/></Hit></Sequence>
  </Skill>
  <Effects id="strike">
    <ForEach at="self" radius="260" team="enemy" lacks="Structure">
      <Damage amount="30/60/90/120" type="magical"/><ApplyBuff buff="slow" amount="100" duration="0.3s"/>
    </ForEach>
  </Effects>
  <Buff id="following_storm" kind="debuff" duration="6s">
    <Reveal/><OnApplied><Run effects="strike"/></OnApplied><Every period="2s"><Run effects="strike"/></Every>
  </Buff>
  <UnitType id="caster" extends="hero" skills="following_storm"/>
  <Scenario ticks="130">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="700"/><Unit id="c" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="following_storm" target="b"/></At><At tick="50" unit="b"><Teleport x="3000"/></At>
    <Expect tick="100" unit="a" that="sees(b)"/>
    <Expect tick="129" unit="a" that="not sees(b) and b.health == 1880 and c.health == 1940"/>
  </Scenario>
</Riposte>
