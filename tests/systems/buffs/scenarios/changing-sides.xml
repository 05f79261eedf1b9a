<!-- ChangeTeam against areas, auras, attacks, other charms, immunity, death and summons. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Buff id="charm" kind="debuff" duration="1s" stacking="independent"><ChangeTeam owner="source"/></Buff>
  <Buff id="immune" duration="2t"><Immunity mode="dormant"/></Buff>
  <Buff id="cheered"/>
  <Buff id="burning">
    <Aura buff="cheered" radius="500" team="ally"/>
    <Every period="1t"><ForEach radius="500" team="enemy"><Damage amount="1"/></ForEach></Every>
  </Buff>
  <Weapon id="club" cycle="1s" windup="3t" range="500"><Shot><Damage amount="10"/></Shot></Weapon>
  <Skill id="charm" aim="unit"><ApplyBuff buff="charm"/></Skill>
  <UnitType id="hero" base="Idle" weapons="club" skills="charm"/>
  <UnitType id="imp" base="Idle" buffs="burning"/>
  <UnitType id="pet" base="Idle"/>

  <Scenario id="its-own-buffs-change-sides-with-it" ticks="16">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="imp" team="2"/><Unit id="c" type="hero" team="2"/>
    <At tick="2" unit="a"><Cast skill="charm" target="b"/></At>
    <Expect tick="2" unit="b" event="teamChanged"/>
    <Expect tick="4..12" unit="a" buffs="cheered" that="health == 98 and c.health == 102 - tick and allies(500) == 1 and summons(imp) == 1"/>
    <Expect tick="15" unit="a" buffs="" that="health == 96 and allies(500) == 0 and summons(imp) == 0"/>
  </Scenario>
  <Scenario id="an-attack-on-a-new-ally-ends" ticks="8">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Attack target="a"/></At>
    <At tick="1" unit="a"><Cast skill="charm" target="b"/></At>
    <Expect tick="0..7" unit="a" that="health == 100"/>
  </Scenario>
  <Scenario id="the-newest-that-is-awake-counts" ticks="11">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/><Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="charm" target="b"/></At>
    <At tick="1" unit="c"><ApplyBuff buff="charm" target="b" duration="2t"/></At>
    <At tick="5" unit="b"><ApplyBuff buff="immune"/><SetLevel level="3"/></At>
    <At tick="6" unit="a"><Despawn/></At>
    <Expect tick="1..2" unit="b" that="team == 3 and owner == c"/>
    <Expect tick="3..4" unit="b" that="team == 1 and owner == a"/>
    <Expect tick="5..6" unit="b" that="team == 2"/>
    <Expect tick="7..9" unit="b" that="team == 1"/>
    <Expect tick="10" unit="b" that="team == 2 and owner == none"/>
  </Scenario>
  <Scenario id="death-sends-it-home" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="charm" target="b"/></At>
    <At tick="1" unit="b"><Damage amount="100"/></At>
    <At tick="2" unit="b"><Revive/></At>
    <Expect tick="1..2" unit="b" that="team == 2 and owner == none"/>
  </Scenario>
  <Scenario id="a-summon-whose-owner-has-died-goes-when-it-is-let-go" ticks="13">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/><Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="b"><Summon type="pet" endsWithOwner="true"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="charm" target="b.lastSummon(pet)"/></At>
    <At tick="2" unit="b"><Damage amount="100"/></At>
    <Expect tick="2..10" unit="a" that="summons(pet) == 1 and c.enemies(500) == 2"/>
    <Expect tick="12" unit="c" that="enemies(500) == 1"/>
  </Scenario>
</Riposte>
