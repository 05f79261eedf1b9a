<!-- Follows X Marks the Spot: a hero goes back to the mark when time is up, or when the skill is cast again. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="return_mark" aim="unit" range="550/700/850/1000" cost="50" cooldown="24/20/16/12s" refusedBy="NoCast">
    <Target has="Hero"/>
    <Sequence>
      <WithState state="Casting"><Wait time="0.4s"/></WithState><Commit/>
      <WithBuff buff="return_mark"><ForceSuccess><Recast within="{ally(target) ? 6 : 3}s" aim="none"/></ForceSuccess></WithBuff>
    </Sequence>
  </Skill>
  <Buff id="return_mark" dispel="none">
    <Var id="markX" value="{x}"/><Var id="markY" value="{y}"/>
    <OnEnded if="ally(source) or not has(Immune)"><Teleport x="{markX}" y="{markY}" overWalls="true"/></OnEnded>
  </Buff>
  <UnitType id="caster" extends="hero" skills="return_mark"/>
  <Scenario id="in-time" ticks="72">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Cast skill="return_mark" target="b"/></At><At tick="10" unit="b"><Teleport y="3000"/></At>
    <Expect tick="66" unit="b" that="y == 3000"/><Expect tick="71" unit="b" that="x == 500 and y == 0"/>
  </Scenario>
  <Scenario id="early" ticks="23">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="1" x="500"/>
    <At tick="0" unit="a"><Cast skill="return_mark" target="b"/></At><At tick="10" unit="b"><Teleport y="3000"/></At>
    <At tick="20" unit="a"><Cast skill="return_mark"/></At>
    <Expect tick="22" unit="b" that="x == 500 and y == 0"/>
  </Scenario>
</Riposte>
