<!-- An illusion of the caster, with its items, that deals less damage and takes more, and casts nothing. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Flags>Illusion</Flags>
  <Skill id="dark_double" cooldown="16s" state="Casting">
    <Cost resource="mana" amount="50/60/70/80"/>
    <Sequence>
      <Wait time="0.15s"/><Commit/>
      <Summon copyOf="self" distance="100" duration="34s"><ApplyBuff buff="dark_double"/></Summon>
    </Sequence>
  </Skill>
  <State id="Illusory" flags="Illusion NoCast NoItem" priority="-20" force="100"/>
  <Buff id="dark_double" state="Illusory" dispel="none" hidden="true">
    <Var id="dealt" value="0.25/0.3/0.35/0.4"/>
    <OnDamage when="dealing" amount="{amount * dealt}"/>
    <OnDamage when="incoming" amount="{amount * 2.5}"/>
  </Buff>

  <Item id="cleaver" passive="cleaver"/>
  <Buff id="cleaver"><Modifier attribute="attackDamage" add="40"/></Buff>
  <UnitType id="demon" extends="hero" skills="dark_double"><Base attribute="attackDamage" value="{90 + 10 * level}"/></UnitType>
  <Scenario ticks="8">
    <Unit id="a" type="demon" team="1" level="11" skillLevels="dark_double*1" items="cleaver*2"/>
    <Unit id="b" type="hero" team="2" x="200"/>
    <At tick="0" unit="a"><Damage amount="500"/><Cast skill="dark_double"/></At>
    <At tick="5" unit="a"><Attack unit="lastSummon(demon)" target="b"/></At>
    <At tick="6" unit="b"><Damage target="a.lastSummon(demon)" amount="100"/></At>
    <Expect tick="7" unit="a" that="b.health == 1930 and lastSummon(demon).health == 1250 and lastSummon(demon).skillLevel(dark_double) == 1"/>
  </Scenario>
</Riposte>
