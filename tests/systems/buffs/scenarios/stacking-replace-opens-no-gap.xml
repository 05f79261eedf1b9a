<!-- The new instance has its own deadline and source, and what the old one suspended never resumes between them. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Travel" priority="10" conflicts="Stun" onConflict="suspend"/>
  <Buff id="grip" kind="debuff" state="Stunned" duration="20t" stacking="replace"/>
  <Buff id="watch"><On signal="stateActivated" if="what == Travel"><AddResource resource="tally" amount="1"/></On></Buff>
  <Scenario ticks="9">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><PushState state="Travel"/><ApplyBuff buff="grip"/><ApplyBuff buff="watch"/></At>
    <At tick="5" unit="b"><ApplyBuff buff="grip" target="a" duration="3t"/></At>
    <Expect tick="0..7" unit="a" stack="Stunned (Travel) Idle" that="tally == 0"/>
    <Expect tick="5" unit="a" that="sourceOf(grip) == b"/>
    <Expect tick="8" unit="a" buffs="watch" that="tally == 1"/>
  </Scenario>
</Riposte>
