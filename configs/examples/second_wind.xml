<!-- Two items that end every other cooldown. They share their own, and the shard is spent. It can be handed over. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Flags>Refresher</Flags>
  <Item id="second_wind" flags="Refresher" passive="second_wind" aim="none" cooldown="200s" cooldownGroup="refresher"
        refusedBy="NoItem">
    <ResetCooldown except="Refresher"/>
  </Item>
  <Item id="second_wind_shard" extends="second_wind" uses="1"/>
  <Buff id="second_wind"><Modifier attribute="healthRegen" add="12"/><Modifier attribute="attackDamage" add="20"/></Buff>

  <Skill id="meteor" aim="none" cooldown="100s"/>
  <Item id="trinket" aim="none" cooldown="30s"><Heal amount="1"/></Item>
  <UnitType id="mage" extends="hero" skills="meteor"/>
  <Scenario ticks="4">
    <Unit id="a" type="mage" team="1" items="trinket second_wind"/><Unit id="b" type="hero" team="1" items="second_wind_shard"/>
    <At tick="0" unit="a"><Cast skill="meteor"/><Cast skill="trinket"/></At>
    <At tick="1" unit="b"><MoveItem item="second_wind_shard" to="a"/></At>
    <At tick="2" unit="a"><Cast skill="second_wind_shard"/></At>
    <At tick="3" unit="a"><Cast skill="second_wind"/></At>
    <Expect tick="1" unit="a" that="attackDamage == 140 and b.attackDamage == 100 and not ready(meteor) and not ready(trinket)"/>
    <Expect tick="2" unit="a" that="ready(meteor) and ready(trinket) and items(second_wind_shard) == 0 and attackDamage == 120"/>
    <Expect tick="3" unit="a" event="orderRefused" reason="coolingDown"/>
  </Scenario>
</Riposte>
