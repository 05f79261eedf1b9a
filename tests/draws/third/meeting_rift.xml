<!-- Follows Reality Rift: the caster, its copies and an enemy meet on the line between them. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="meeting_rift" aim="unit" range="600/650/700/750" cost="50" cooldown="15/12/9/6s" state="Casting">
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Wait time="0.25s"/><Commit/>
      <AtPoint from="target" at="self" maxRange="300/350/400/450">
        <Hit flags="Targeted">
          <Teleport unit="target" at="point" overWalls="true"/><ApplyBuff buff="meeting_rift"/>
          <ForEach where="target == self or target.owner == self"><Teleport unit="target" at="point" overWalls="true"/></ForEach>
        </Hit>
      </AtPoint>
    </Sequence>
  </Skill>
  <Buff id="meeting_rift" kind="debuff" duration="6s"><Modifier attribute="armour" add="-4/-5/-6/-7"/></Buff>
  <UnitType id="caster" extends="hero" skills="meeting_rift"/>
  <Scenario ticks="8">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Summon type="hero" y="900"/><Cast skill="meeting_rift" target="b"/></At>
    <Expect tick="7" unit="b" that="x == 200 and armour == -4 and a.x == 200 and distance(a.lastSummon(hero)) == 0"/>
  </Scenario>
</Riposte>
