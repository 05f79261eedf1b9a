<!-- Follows Static Storm: an area that silences, and whose twenty pulses grow. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="rising_storm" aim="point" range="800" cost="125/175/225" cooldown="100/85/70s" state="Casting">
    <Value id="area" amount="550"/><Value id="pulses" amount="20"/><Value id="lasts" amount="6s"/>
    <Sequence><Wait time="0.05s"/><Commit/><CreateZone zone="rising_storm"/></Sequence>
  </Skill>
  <Zone id="rising_storm" radius="{rising_storm.area}" duration="{rising_storm.lasts}" team="enemy" lacks="Structure">
    <WhileInside><ApplyBuff buff="silence" duration="1t"/></WhileInside>
    <Every period="{rising_storm.lasts / rising_storm.pulses}s">
      <ForEach radius="{rising_storm.area}" team="enemy" lacks="Structure">
        <Damage amount="{byLevel(200, 275, 350) * rising_storm.lasts * stacks / pow(rising_storm.pulses, 2)}" type="magical"/>
      </ForEach>
    </Every>
  </Zone>
  <UnitType id="caster" extends="hero" skills="rising_storm"/>
  <Scenario ticks="130">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="rising_storm" x="500"/></At>
    <Expect tick="5..118" unit="b" has="Silence"/>
    <Expect tick="129" unit="b" lacks="Silence" that="health == 2000 - 3 * 210"/>
  </Scenario>
</Riposte>
