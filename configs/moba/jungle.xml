<!-- The monsters between the lanes, which are team 3, and their dens. Their numbers are in jungle.csv. -->
<Riposte format="2" tickRate="30">
  <Include path="lanes.xml"/>
  <Table path="jungle.csv" of="UnitType"/>

  <Signals>provoked</Signals>

  <!-- A monster fights whoever hurts its camp. Led too far, or with nobody left to fight, it goes home and recovers. -->
  <State id="Lurking" priority="-30"/>
  <State id="Angry" priority="-30"/>
  <State id="Returning" priority="-30"/>
  <Machine id="guard_den" initial="Lurking" every="1s">
    <Transition from="Lurking" on="damageTaken">
      <ForEach at="self" radius="400" has="Monster"><Signal signal="provoked" other="other"/></ForEach>
    </Transition>
    <Transition from="Lurking" on="provoked" goTo="Angry"><Attack target="other"/></Transition>
    <Transition from="Angry" when="not hasOrder or distance(owner) > 700" goTo="Returning"><Move x="{owner.x}" y="{owner.y}"/></Transition>
    <Transition from="Returning" when="not hasOrder" goTo="Lurking"><Heal amount="{maxHealth}"/></Transition>
  </Machine>

  <UnitType id="monster" extends="footman" flags="Monster" machines="guard_den" maxQueuedOrders="0" maxStates="10"/>
  <UnitType id="wolf" extends="monster">
    <Text lang="en" name="Wolf" tooltip="Hunts in a pack of three."/>
    <Text lang="zh" name="野狼" tooltip="三只一群。"/>
    <Meta icon="wolf-head"/>
  </UnitType>
  <UnitType id="boar" extends="monster" radius="36">
    <Text lang="en" name="Boar" tooltip="Worth a whole wave's gold."/>
    <Text lang="zh" name="野猪" tooltip="赏金抵得上一波小兵。"/>
    <Meta icon="boar"/>
  </UnitType>
  <UnitType id="golem" extends="monster" radius="60" maxBuffs="12" buffs="experience_bounty_rule gold_bounty_rule golem_heart">
    <Text lang="en" name="River Golem" tooltip="Its death strengthens the whole team that killed it."/>
    <Text lang="zh" name="河道石魔" tooltip="击杀它的队伍全员获得强化。"/>
    <Meta icon="rock-golem"/>
  </UnitType>
  <Buff id="golem_heart" hidden="true">
    <On signal="death"><ForEach has="Hero" where="target.team == other.team"><ApplyBuff buff="golem_might"/></ForEach></On>
  </Buff>
  <Buff id="golem_might" duration="75s" dispel="none">
    <Modifier attribute="damageAmp" add="0.12"/>
    <Text lang="en" name="Golem's Might" tooltip="Deals more damage."/>
    <Text lang="zh" name="石魔之力" tooltip="造成的伤害提高。"/>
    <Meta icon="rock-golem"/>
  </Buff>

  <!-- An empty den fills again on its next pulse. Monsters gain a level a minute. -->
  <UnitType id="wolf_den" extends="fixture" buffs="wolf_den"/>
  <Buff id="wolf_den" hidden="true">
    <Every period="30s">
      <If test="not summons(wolf)">
        <Summon type="wolf" level="{1 + age / tickRate / 60}" distance="60"/>
        <Summon type="wolf" level="{1 + age / tickRate / 60}" distance="60" turn="120"/>
        <Summon type="wolf" level="{1 + age / tickRate / 60}" distance="60" turn="240"/>
      </If>
    </Every>
  </Buff>
  <UnitType id="boar_den" extends="fixture" buffs="boar_den"/>
  <Buff id="boar_den" hidden="true">
    <Every period="30s"><If test="not summons(boar)"><Summon type="boar" level="{1 + age / tickRate / 60}"/></If></Every>
  </Buff>
  <UnitType id="golem_den" extends="fixture" buffs="golem_den"/>
  <Buff id="golem_den" hidden="true">
    <Every period="300s"><If test="not summons(golem)"><Summon type="golem" level="{1 + age / tickRate / 60}"/></If></Every>
  </Buff>
</Riposte>
