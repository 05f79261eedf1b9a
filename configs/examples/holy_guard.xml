<!-- Gives an ally debuff immunity and regeneration. Of damage that does not pierce, it stops what is pure or reflected,
     and 60% of what is magical. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="holy_guard" flags="Spell" aim="unit" range="700" cost="90/105/120/135" cooldown="40/36/32/28s" state="Casting">
    <Target team="ally"/>
    <Sequence><Wait time="0.3s"/><Commit/><ApplyBuff buff="holy_guard"/></Sequence>
  </Skill>
  <Buff id="holy_guard" state="Immune" duration="5s">
    <Immunity mode="dormant"/>
    <Modifier attribute="healthRegen" add="8/12/16/20"/>
    <OnDamage when="incoming" level="1" types="magical" amount="{amount * 0.4}"/>
    <OnDamage when="incoming" level="1" if="what == pure or isReflected()" amount="0"/>
  </Buff>

  <UnitType id="knight" extends="hero" skills="holy_guard"/>
  <Scenario id="only-what-pierces-is-whole" ticks="32">
    <Unit id="a" type="knight" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="holy_guard" target="a"/></At>
    <At tick="10" unit="b">
      <ApplyBuff buff="stun" target="a"/>
      <Damage target="a" amount="100" type="magical"/><Damage target="a" amount="100" type="pure"/>
      <Damage target="a" amount="200" type="magical" pierce="1"/><Damage target="a" amount="400" type="pure" pierce="1"/>
    </At>
    <At tick="31" unit="b"><Purge target="a" kind="buff"/></At>
    <Expect tick="10" unit="a" lacks="Stun" that="health == 2000 - 40 - 200 - 400"/>
    <Expect tick="30" unit="a" that="health == 1360 + 8"/>
    <Expect tick="31" unit="a" buffs=""/>
  </Scenario>
</Riposte>
