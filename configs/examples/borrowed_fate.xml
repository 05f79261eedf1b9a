<!-- Dispels an ally, and puts off all its damage and healing. Healing counts double, and the first dealer gets any kill. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="borrowed_fate" aim="unit" range="700/800/900" cooldown="110/85/60s" state="Casting">
    <Cost resource="mana" amount="100/150/200"/>
    <Target team="ally"/>
    <Sequence><Wait time="0.3s"/><Commit/><Run effects="strong_dispel"/><ApplyBuff buff="borrowed_fate"/></Sequence>
  </Skill>
  <Buff id="borrowed_fate" duration="7/8.5/10s" dispel="none">
    <Var id="owed"/><Var id="dealer"/>
    <OnDamage when="mitigated" order="100" amount="0"><Script code="owed += amount; dealer = dealer ? dealer : other"/></OnDamage>
    <OnHeal order="100" amount="0"><Script code="owed -= 2 * amount"/></OnHeal>
    <OnEnded><Heal amount="{-owed}"/><Damage amount="{owed}" credit="dealer"/></OnEnded>
  </Buff>

  <Resource id="kills"/>
  <Buff id="scoring"><On signal="kill"><AddResource resource="kills" amount="1"/></On></Buff>
  <Buff id="mending" duration="1s"><Modifier attribute="healthRegen" add="100"/></Buff>
  <UnitType id="seer" extends="hero" skills="borrowed_fate"/>
  <Scenario id="saved-by-healing-and-regeneration" ticks="148">
    <Unit id="a" type="seer" team="1"/><Unit id="ally" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="borrowed_fate" target="ally"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="stun" target="ally"/></At>
    <At tick="10" unit="b"><Damage target="ally" amount="2500"/></At>
    <At tick="20" unit="ally"><Heal amount="300"/><ApplyBuff buff="mending"/></At>
    <Expect tick="6..146" unit="ally" lacks="Stun" that="health == 2000"/>
    <Expect tick="147" unit="ally" buffs="" that="health == 2000 - 2500 + 2 * (300 + 100)"/>
  </Scenario>
  <Scenario id="the-kill-is-the-dealers" ticks="148">
    <Unit id="a" type="seer" team="1"/><Unit id="ally" type="hero" team="1"/><Unit id="b" type="hero" team="2" buffs="scoring"/>
    <At tick="0" unit="a"><Cast skill="borrowed_fate" target="ally"/></At>
    <At tick="10" unit="b"><Damage target="ally" amount="2500"/></At>
    <Expect tick="147" unit="b" that="not ally.alive and kills == 1"/>
  </Scenario>
</Riposte>
