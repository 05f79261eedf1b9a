<!-- Follows Thunder Clap: damage round the caster, which slows steps and attacks. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="ground_slam" aim="none" cost="100" cooldown="18/16/14/12s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach radius="400" team="enemy" lacks="Structure">
        <Damage amount="80/160/240/320" type="magical"/><ApplyBuff buff="shaken"/>
      </ForEach>
    </Sequence>
  </Skill>
  <Buff id="shaken" extends="control" state="Slowed" duration="4s">
    <Var id="slow" value="15/30/45/60"/>
    <Modifier attribute="moveSpeed" percent="{-slow}"/><Modifier attribute="attackSpeed" add="{-slow / 100}"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="ground_slam"/>
  <Scenario ticks="7">
    <Unit id="a" type="caster" team="1" level="2"/><Unit id="b" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Cast skill="ground_slam"/></At>
    <Expect tick="6" unit="b" that="health == 1840 and moveSpeed == 210 and attackSpeed == 0.7"/>
  </Scenario>
</Riposte>
