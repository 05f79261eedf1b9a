<!-- Follows Shadow Realm: untargetable until the next attack, which reaches farther and grows with the wait. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="out_of_reach" aim="none" cost="80/90/100/110" cooldown="21/19/17/15s" refusedBy="NoCast">
    <Sequence><Dodge/><ApplyBuff buff="out_of_reach"/></Sequence>
  </Skill>
  <State id="Withdrawn" flags="Untargetable" priority="-20"/>
  <Buff id="out_of_reach" state="Withdrawn" duration="5s" dispel="none">
    <Var id="since" value="{tick}"/>
    <Modifier attribute="attackRange" add="600"/>
    <On signal="attacking" charges="1">
      <Empower amount="{byLevel(120, 200, 280, 360) * min((tick - since) / tickRate / 3, 1)}">
        <Damage amount="{amount}" type="magical"/>
      </Empower>
    </On>
  </Buff>
  <UnitType id="caster" extends="archer" skills="out_of_reach"/>
  <Scenario ticks="53">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Cast skill="out_of_reach"/></At><At tick="30" unit="a"><Attack target="b"/></At>
    <Expect tick="29" unit="b" that="not canTarget(a)"/>
    <Expect tick="52" unit="b" that="health == 2000 - 100 - 60 and canTarget(a)"/>
  </Scenario>
</Riposte>
