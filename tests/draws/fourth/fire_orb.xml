<!-- Follows Exort: one of three orbs, of which the oldest gives way. Each gives damage, and the skill gives intelligence. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Flags>Orb</Flags>
  <Attribute id="intelligence" default="20"/>
  <Effects id="make_room_for_an_orb">
    <If test="labelled(Orb) == 3"><Purge kind="buff" flags="Orb" strength="strong" count="1" order="oldest"/></If>
  </Effects>
  <Buff id="orb" flags="Orb" stacking="independent" maxStacks="3" dispel="strong"/>
  <Skill id="fire_orb" aim="none" refusedBy="NoCast" passive="fire_lore">
    <Value id="damage" amount="2/4/6/8/10/12/14/16"/>
    <Sequence><Run effects="make_room_for_an_orb"/><ApplyBuff buff="fire_orb"/></Sequence>
  </Skill>
  <Buff id="fire_orb" extends="orb"><Modifier attribute="attackDamage" add="{fire_orb.damage}"/></Buff>
  <Buff id="fire_lore" dispel="none"><Modifier attribute="intelligence" add="{level}"/></Buff>
  <Skill id="frost_orb" aim="none"><Sequence><Run effects="make_room_for_an_orb"/><ApplyBuff buff="orb"/></Sequence></Skill>
  <UnitType id="caster" extends="hero" skills="fire_orb frost_orb"/>
  <Scenario ticks="5">
    <Unit id="a" type="caster" level="3"/>
    <At tick="0" unit="a"><Cast skill="fire_orb"/></At><At tick="1" unit="a"><Cast skill="fire_orb"/></At>
    <At tick="2" unit="a"><Cast skill="fire_orb"/></At><At tick="4" unit="a"><Cast skill="frost_orb"/></At>
    <Expect tick="3" unit="a" that="attackDamage == 118 and intelligence == 23"/><Expect tick="4" unit="a" that="attackDamage == 112"/>
  </Scenario>
</Riposte>
