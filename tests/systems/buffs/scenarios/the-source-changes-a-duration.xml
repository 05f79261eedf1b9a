<!-- OnApplying comes before tenacity, and hears only of what can land. What lands in Resolve counts
     from the next tick, so on its own it has one tick more left. -->
<Riposte format="2" tickRate="10">
  <Flags>Stun</Flags>
  <State id="Idle"/>
  <Buff id="stun" kind="debuff" flags="Stun" duration="1s" tenacity="true"/>
  <Buff id="chill" kind="debuff" duration="1s"/>
  <Buff id="haste" duration="1s"/>
  <Buff id="immune"><Immunity/></Buff>
  <Buff id="tough"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <Buff id="cruel"><OnApplying kind="debuff" amount="{amount * 1.4}"/></Buff>
  <Buff id="heavy"><OnApplying flags="Stun" amount="{amount + 1}" charges="1"><Damage target="other" amount="5"/></OnApplying></Buff>
  <Skill id="bash" aim="unit"><ApplyBuff buff="stun"/></Skill>
  <UnitType id="hero" base="Idle" skills="bash"/>

  <Scenario id="by-kind" ticks="1">
    <Unit id="a" type="hero" team="1" buffs="cruel"/><Unit id="b" type="hero" team="2" buffs="tough"/>
    <At tick="0" unit="a"><ApplyBuff buff="chill" target="b"/><ApplyBuff buff="haste" target="b"/><Cast skill="bash" target="b"/></At>
    <Expect tick="0" unit="b" that="remaining(stun) == 0.8 and remaining(chill) == 1.4 and remaining(haste) == 1"/>
  </Scenario>
  <Scenario id="an-immunity-costs-no-charge" ticks="3">
    <Unit id="a" type="hero" team="1" buffs="heavy"/><Unit id="b" type="hero" team="2" buffs="immune"/>
    <Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="bash" target="b"/><ApplyBuff buff="chill" target="c"/></At>
    <At tick="2" unit="a"><Cast skill="bash" target="c"/></At>
    <Expect tick="1" unit="a" buffs="heavy"/>
    <Expect tick="2" unit="a" buffs="" that="c.remaining(stun) == 2.1 and c.health == 95"/>
  </Scenario>
  <Scenario id="a-source-that-is-gone-changes-nothing" ticks="3">
    <Unit id="a" type="hero" team="1" buffs="cruel"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><After time="2t"><ApplyBuff buff="chill" target="b"/></After><Despawn/></At>
    <Expect tick="2" unit="b" that="remaining(chill) == 1.1"/>
  </Scenario>
</Riposte>
