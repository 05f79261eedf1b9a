<!-- Attacks and skills leave stacks that each bleed for seven seconds. A thrust pins the target, and bursts half of them. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <State id="Pinned" extends="Rooted" flags="Control Root NoMove NoTurn"/>
  <Buff id="pinned" extends="control" state="Pinned" duration="0.5s"/>

  <Skill id="long_blade" aim="unit" range="200" cooldown="20/15/10/5s" state="Casting" passive="long_blade">
    <Cost resource="mana" amount="40"/>
    <Value id="share" amount="0.03/0.06/0.09/0.12"/><Value id="seconds" amount="7"/>
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Commit/>
      <PerformAttack>
        <Empower amount="{min(floor(target.stacks(cut) / 2), 500)}">
          <ApplyBuff buff="pinned"/>
          <Damage amount="{amount * long_blade.seconds}" type="physical"/>
          <RemoveBuff buff="cut" stacks="{amount}"/>
        </Empower>
      </PerformAttack>
    </Sequence>
  </Skill>
  <Buff id="long_blade" dispel="none">
    <On signal="damageDealt" if="not isPeriodic() and (isAttack() or not isTriggered()) and not other.has(Structure)">
      <ApplyBuff target="other" buff="cut" stacks="{amount * long_blade.share}"/>
    </On>
  </Buff>
  <Buff id="cut" kind="debuff" duration="{long_blade.seconds}s" stacking="timed" pierce="1">
    <Every period="1s"><Damage amount="{stacks}" type="physical"/></Every>
  </Buff>

  <UnitType id="duellist" extends="hero" skills="long_blade"/>
  <Scenario id="each-cut-has-its-own-time" ticks="162">
    <Unit id="a" type="duellist" team="1" level="4"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="25" unit="a"><Stop/></At>
    <Expect tick="20..140" unit="b" buffs="cut*24"/>
    <Expect tick="141..160" unit="b" buffs="cut*12"/>
    <Expect tick="161" unit="b" buffs="" that="health == 2000 - 200 - 7 * 24 - 12"/>
  </Scenario>
  <Scenario id="the-thrust" ticks="14">
    <Unit id="a" type="duellist" team="1" level="4"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="cut" target="b" stacks="100"/><Cast skill="long_blade" target="b"/></At>
    <At tick="2" unit="b"><Attack target="a"/></At>
    <Expect tick="0..10" unit="b" has="Root" that="health == 2000 - 100 - 50 * 7 and facing == 0"/>
  </Scenario>
</Riposte>
