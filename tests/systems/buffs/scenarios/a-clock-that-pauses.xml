<!-- A state of three ticks costs a paused buff three ticks, and neither loses nor repeats a pulse. -->
<Riposte format="2" tickRate="10">
  <Flags>Silence</Flags>
  <State id="Idle"/><State id="Silenced" flags="Silence"/>
  <Buff id="silence" kind="debuff" state="Silenced" duration="3t"/>
  <Buff id="curse" kind="debuff" duration="6t" pausedBy="Silence" persist="true"><Every period="2t"><Damage amount="10"/></Every></Buff>
  <Buff id="bleed" kind="debuff" duration="4t" stacking="timed" pausedBy="Silence"/>
  <Skill id="hush" aim="unit"><ApplyBuff buff="silence"/></Skill>
  <UnitType id="hero" base="Idle" skills="hush"/>

  <Scenario id="paused-in-inputs" ticks="10">
    <Unit id="b" type="hero" buffs="curse"/>
    <At tick="2" unit="b"><ApplyBuff buff="silence"/></At>
    <Expect tick="2..6" unit="b" that="health == 90"/>
    <Expect tick="7..8" unit="b" buffs="curse" that="health == 80"/>
    <Expect tick="9" unit="b" buffs="" that="health == 70"/>
  </Scenario>
  <Scenario id="paused-in-resolve" ticks="10">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" buffs="curse"/>
    <At tick="2" unit="a"><Cast skill="hush" target="b"/></At>
    <Expect tick="8" unit="b" buffs="curse" that="health == 80"/>
    <Expect tick="9" unit="b" buffs="" that="health == 70"/>
  </Scenario>
  <Scenario id="applied-under-the-flag" ticks="10">
    <Unit id="b" type="hero" buffs="silence"/>
    <At tick="1" unit="b"><ApplyBuff buff="curse"/></At>
    <Expect tick="8" unit="b" buffs="curse" that="health == 80"/>
    <Expect tick="9" unit="b" buffs="" that="health == 70"/>
  </Scenario>
  <Scenario id="death-takes-the-flag" ticks="8">
    <Unit id="b" type="hero" buffs="curse silence"/>
    <At tick="0" unit="b"><Damage amount="100"/></At>
    <At tick="2" unit="b"><Revive/></At>
    <Expect tick="6" unit="b" buffs="curse"/>
    <Expect tick="7" unit="b" buffs="" that="health == 70"/>
  </Scenario>
  <Scenario id="every-timed-stack-pauses" ticks="9">
    <Unit id="b" type="hero" buffs="bleed"/>
    <At tick="1" unit="b"><ApplyBuff buff="bleed"/><ApplyBuff buff="silence"/></At>
    <Expect tick="6" unit="b" buffs="bleed*2"/>
    <Expect tick="7" unit="b" buffs="bleed"/>
    <Expect tick="8" unit="b" buffs=""/>
  </Scenario>
</Riposte>
