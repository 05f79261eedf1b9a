<!-- Follows Divine Favor: an aura of regeneration, and a blessing that reaches all its summons when cast on itself. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="kind_hand" aim="unit" range="1200" cost="75" cooldown="20/18/16/14s" state="Casting" passive="kind_presence">
    <Target team="ally" lacks="Structure"/>
    <Sequence>
      <Wait time="0.2s"/><Commit/><ApplyBuff buff="kind_hand"/>
      <If test="target == self"><ForEach owned="true"><ApplyBuff buff="kind_hand"/></ForEach></If>
    </Sequence>
  </Skill>
  <Buff id="kind_presence" extends="breakable"><Aura buff="mending" radius="1200" team="ally" lacks="Structure"/></Buff>
  <Buff id="mending"><Modifier attribute="healthRegen" add="1.5/3/4.5/6"/></Buff>
  <Buff id="kind_hand" duration="6s" dispel="none">
    <Modifier attribute="armour" add="5/10/15/20"/>
    <OnHeal amount="{amount * (1 + byLevel(0.05, 0.1, 0.15, 0.2))}"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="kind_hand"/>
  <Scenario ticks="26">
    <Unit id="a" type="caster" team="1" level="4"/>
    <At tick="0" unit="a"><Summon type="hero" x="3000"/><Cast skill="kind_hand" target="a"/></At>
    <At tick="5" unit="a"><Damage amount="1000"/></At>
    <Expect tick="25" unit="a" tolerance="0.01" that="health == 1007.2 and armour == 20 and lastSummon(hero).armour == 20"/>
  </Scenario>
</Riposte>
