<!-- A hit may bring a focus that makes the next attack critical. A thrown dagger is twice as likely to. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Flags>Thrown</Flags>
  <Skill id="killing_focus" passive="seeking_focus"><Value id="chance" amount="0.17"/></Skill>
  <Buff id="seeking_focus" dispel="none">
    <On signal="hit" attacks="only" without="Thrown" chance="{killing_focus.chance}" distribution="pseudo">
      <ApplyBuff buff="killing_focus"/>
    </On>
    <On signal="hit" attacks="only" flags="Thrown" chance="{2 * killing_focus.chance}" distribution="pseudo">
      <ApplyBuff buff="killing_focus"/>
    </On>
  </Buff>
  <Buff id="killing_focus" duration="6/8/10s">
    <On signal="attacking" if="not other.has(Structure)" charges="1"><Empower multiply="2/3/4" critical="true"/></On>
  </Buff>

  <Skill id="dagger" aim="unit" flags="Thrown"><PerformAttack scale="0.5"/></Skill>
  <Buff id="even_odds"><Modifier skill="killing_focus" value="chance" set="0.5"/></Buff>
  <UnitType id="assassin" extends="hero" skills="killing_focus dagger"/>
  <Scenario id="a-dagger-and-then-a-critical-hit" ticks="6">
    <Unit id="a" type="assassin" team="1" level="3" buffs="even_odds"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="dagger" target="b"/></At>
    <At tick="5" unit="a"><Attack target="b"/></At>
    <Expect tick="0..4" unit="a" that="stacks(killing_focus) == 1 and b.health == 1950"/>
    <Expect tick="5" unit="b" event="criticalHit" that="health == 1550"/>
  </Scenario>
</Riposte>
