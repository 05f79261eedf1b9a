<!-- The caster dies while channelling a disable: the disable ends on that tick. -->
<Riposte format="1" tickRate="30">
  <Include path="common/rules.xml"/>
  <Buff id="grip" kind="debuff" state="Stunned"/>
  <Skill id="hold" state="Casting"><WithBuff buff="grip"><Wait time="1s"/></WithBuff></Skill>
  <Skill id="slay"><Damage amount="5000"/></Skill>
  <UnitType id="hero" extends="body" skills="hold slay"/>
  <Scenario ticks="12">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="hold" target="b"/></At>
    <At tick="10" unit="c"><Cast skill="slay" target="a"/></At>
    <Expect tick="0..9" unit="b" buffs="grip" current="Stunned"/>
    <Expect tick="10..11" unit="b" buffs="" stack="Idle"/>
    <Expect tick="10" unit="a" stack="Idle" that="not casting(hold)"/>
  </Scenario>
</Riposte>
