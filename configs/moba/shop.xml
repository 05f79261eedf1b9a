<!-- What the shop sells. Prices and all other numbers are in shop.csv. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>
  <Include path="../stock/shop.xml"/>
  <Table path="shop.csv" of="Item"/>

  <!-- Consumables. -->

  <Item id="healing_draught" aim="none" uses="1" maxStack="5" refusedBy="NoItem">
    <ApplyBuff buff="healing_draught"/>
    <Text lang="en" name="Healing Draught" tooltip="Use: restores {strength} health a second for {lasts} seconds."/>
    <Text lang="zh" name="治疗药剂" tooltip="使用：每秒回复{strength}点生命值，持续{lasts}秒。"/>
    <Meta icon="health-potion"/>
  </Item>
  <Buff id="healing_draught" duration="{healing_draught.lasts}" stacking="extend">
    <Every period="1s"><Heal amount="{healing_draught.strength}"/></Every>
    <Text lang="en" name="Healing Draught" tooltip="Regaining health."/>
    <Text lang="zh" name="治疗药剂" tooltip="正在回复生命值。"/>
    <Meta icon="health-potion"/>
  </Buff>

  <Item id="mana_draught" aim="none" uses="1" maxStack="5" refusedBy="NoItem">
    <ApplyBuff buff="mana_draught"/>
    <Text lang="en" name="Mana Draught" tooltip="Use: restores {strength} mana a second for {lasts} seconds."/>
    <Text lang="zh" name="法力药剂" tooltip="使用：每秒回复{strength}点法力值，持续{lasts}秒。"/>
    <Meta icon="magic-potion"/>
  </Item>
  <Buff id="mana_draught" duration="{mana_draught.lasts}" stacking="extend">
    <Every period="1s"><AddResource resource="mana" amount="{mana_draught.strength}"/></Every>
    <Text lang="en" name="Mana Draught" tooltip="Regaining mana."/>
    <Text lang="zh" name="法力药剂" tooltip="正在回复法力值。"/>
    <Meta icon="magic-potion"/>
  </Buff>

  <!-- Parts. -->

  <Item id="short_sword" passive="short_sword">
    <Text lang="en" name="Short Sword" tooltip="+{damage} attack damage."/>
    <Text lang="zh" name="短剑" tooltip="+{damage}攻击力。"/>
    <Meta icon="broadsword"/>
  </Item>
  <Buff id="short_sword"><Modifier attribute="attackDamage" add="{short_sword.damage}"/></Buff>

  <Item id="war_axe" passive="war_axe">
    <Text lang="en" name="War Axe" tooltip="+{damage} attack damage."/>
    <Text lang="zh" name="战斧" tooltip="+{damage}攻击力。"/>
    <Meta icon="battle-axe"/>
  </Item>
  <Buff id="war_axe"><Modifier attribute="attackDamage" add="{war_axe.damage}"/></Buff>

  <Item id="swift_wraps" passive="swift_wraps">
    <Text lang="en" name="Swift Wraps" tooltip="+{haste}% attack speed."/>
    <Text lang="zh" name="迅捷护手" tooltip="+{haste}%攻击速度。"/>
    <Meta icon="gloves"/>
  </Item>
  <Buff id="swift_wraps"><Modifier attribute="attackSpeed" percent="{swift_wraps.haste}"/></Buff>

  <Item id="iron_plate" passive="iron_plate">
    <Text lang="en" name="Iron Plate" tooltip="+{armour} armour."/>
    <Text lang="zh" name="铁甲片" tooltip="+{armour}护甲。"/>
    <Meta icon="chain-mail"/>
  </Item>
  <Buff id="iron_plate"><Modifier attribute="armour" add="{iron_plate.armour}"/></Buff>

  <Item id="warding_cloak" passive="warding_cloak">
    <Text lang="en" name="Warding Cloak" tooltip="+{resist}% magic resistance."/>
    <Text lang="zh" name="辟法斗篷" tooltip="+{resist}%魔法抗性。"/>
    <Meta icon="cloak"/>
  </Item>
  <Buff id="warding_cloak"><Modifier attribute="magicResist" add="{warding_cloak.resist / 100}"/></Buff>

  <Item id="stout_belt" passive="stout_belt">
    <Text lang="en" name="Stout Belt" tooltip="+{life} health."/>
    <Text lang="zh" name="厚实腰带" tooltip="+{life}生命值。"/>
    <Meta icon="belt"/>
  </Item>
  <Buff id="stout_belt"><Modifier attribute="maxHealth" add="{stout_belt.life}"/></Buff>

  <Item id="focus_crystal" passive="focus_crystal">
    <Text lang="en" name="Focus Crystal" tooltip="+{pool} mana."/>
    <Text lang="zh" name="凝神水晶" tooltip="+{pool}法力值。"/>
    <Meta icon="crystal-ball"/>
  </Item>
  <Buff id="focus_crystal"><Modifier attribute="maxMana" add="{focus_crystal.pool}"/></Buff>

  <Item id="adept_tome" passive="adept_tome">
    <Text lang="en" name="Adept's Tome" tooltip="+{power}% spell damage."/>
    <Text lang="zh" name="学徒法典" tooltip="+{power}%技能伤害。"/>
    <Meta icon="spell-book"/>
  </Item>
  <Buff id="adept_tome">
    <OnDamage when="dealing" attacks="excluded" amount="{amount * (1 + adept_tome.power / 100)}"/>
  </Buff>

  <Item id="worn_boots" passive="worn_boots">
    <Text lang="en" name="Worn Boots" tooltip="+{speed} move speed (boots do not add up)."/>
    <Text lang="zh" name="旧皮靴" tooltip="+{speed}移动速度（鞋类不叠加）。"/>
    <Meta icon="leather-boot"/>
  </Item>
  <Buff id="worn_boots"><Modifier attribute="moveSpeed" add="{worn_boots.speed}" group="boots"/></Buff>

  <!-- Made of parts. -->

  <Item id="battle_greaves" recipe="worn_boots swift_wraps" passive="battle_greaves">
    <Text lang="en" name="Battle Greaves" tooltip="+{speed} move speed (boots do not add up), +{haste}% attack speed."/>
    <Text lang="zh" name="战斗胫甲" tooltip="+{speed}移动速度（鞋类不叠加），+{haste}%攻击速度。"/>
    <Meta icon="steeltoe-boots"/>
  </Item>
  <Buff id="battle_greaves">
    <Modifier attribute="moveSpeed" add="{battle_greaves.speed}" group="boots"/>
    <Modifier attribute="attackSpeed" percent="{battle_greaves.haste}"/>
  </Buff>

  <Item id="plated_greaves" recipe="worn_boots iron_plate" passive="plated_greaves">
    <Text lang="en" name="Plated Greaves" tooltip="+{speed} move speed (boots do not add up), +{armour} armour."/>
    <Text lang="zh" name="铁护胫甲" tooltip="+{speed}移动速度（鞋类不叠加），+{armour}护甲。"/>
    <Meta icon="metal-boot"/>
  </Item>
  <Buff id="plated_greaves">
    <Modifier attribute="moveSpeed" add="{plated_greaves.speed}" group="boots"/>
    <Modifier attribute="armour" add="{plated_greaves.armour}"/>
  </Buff>

  <Item id="sage_sandals" recipe="worn_boots focus_crystal" passive="sage_sandals" aim="none" refusedBy="NoItem">
    <ForEach radius="{reach}" team="ally" has="Hero"><AddResource resource="mana" amount="{strength}"/></ForEach>
    <Text lang="en" name="Sage's Sandals"
          tooltip="+{speed} move speed (boots do not add up), +{pool} mana. Use: allied heroes within {reach} regain {strength} mana."/>
    <Text lang="zh" name="贤者便鞋"
          tooltip="+{speed}移动速度（鞋类不叠加），+{pool}法力值。使用：{reach}范围内的友方英雄回复{strength}点法力值。"/>
    <Meta icon="wingfoot"/>
  </Item>
  <Buff id="sage_sandals">
    <Modifier attribute="moveSpeed" add="{sage_sandals.speed}" group="boots"/>
    <Modifier attribute="maxMana" add="{sage_sandals.pool}"/>
  </Buff>

  <Item id="thirsting_edge" recipe="short_sword" passive="thirsting_edge">
    <Text lang="en" name="Thirsting Edge" tooltip="+{damage} attack damage, {leech}% lifesteal."/>
    <Text lang="zh" name="饮血之刃" tooltip="+{damage}攻击力，{leech}%吸血。"/>
    <Meta icon="fangs"/>
  </Item>
  <Buff id="thirsting_edge">
    <Modifier attribute="attackDamage" add="{thirsting_edge.damage}"/>
    <On signal="damageDealt" attacks="only"><Heal amount="{amount * thirsting_edge.leech / 100}"/></On>
  </Buff>

  <Item id="keen_dirk" recipe="short_sword swift_wraps" passive="keen_dirk">
    <Text lang="en" name="Keen Dirk" tooltip="+{damage} attack damage, +{haste}% attack speed."/>
    <Text lang="zh" name="锋锐短匕" tooltip="+{damage}攻击力，+{haste}%攻击速度。"/>
    <Meta icon="plain-dagger"/>
  </Item>
  <Buff id="keen_dirk">
    <Modifier attribute="attackDamage" add="{keen_dirk.damage}"/>
    <Modifier attribute="attackSpeed" percent="{keen_dirk.haste}"/>
  </Buff>

  <Item id="runed_mail" recipe="iron_plate stout_belt" passive="runed_mail">
    <Text lang="en" name="Runed Mail" tooltip="+{armour} armour, +{life} health."/>
    <Text lang="zh" name="符文锁甲" tooltip="+{armour}护甲，+{life}生命值。"/>
    <Meta icon="breastplate"/>
  </Item>
  <Buff id="runed_mail">
    <Modifier attribute="armour" add="{runed_mail.armour}"/>
    <Modifier attribute="maxHealth" add="{runed_mail.life}"/>
  </Buff>

  <Item id="spell_ward" recipe="warding_cloak stout_belt" passive="spell_ward">
    <Text lang="en" name="Spell Ward" tooltip="+{resist}% magic resistance, +{life} health."/>
    <Text lang="zh" name="御法护符" tooltip="+{resist}%魔法抗性，+{life}生命值。"/>
    <Meta icon="gem-pendant"/>
  </Item>
  <Buff id="spell_ward">
    <Modifier attribute="magicResist" add="{spell_ward.resist / 100}"/>
    <Modifier attribute="maxHealth" add="{spell_ward.life}"/>
  </Buff>

  <Item id="spirit_lantern" recipe="focus_crystal adept_tome" passive="spirit_lantern">
    <Text lang="en" name="Spirit Lantern" tooltip="+{pool} mana, +{power}% spell damage."/>
    <Text lang="zh" name="灵光提灯" tooltip="+{pool}法力值，+{power}%技能伤害。"/>
    <Meta icon="lantern-flame"/>
  </Item>
  <Buff id="spirit_lantern">
    <Modifier attribute="maxMana" add="{spirit_lantern.pool}"/>
    <OnDamage when="dealing" attacks="excluded" amount="{amount * (1 + spirit_lantern.power / 100)}"/>
  </Buff>

  <Item id="trophy_rod" recipe="focus_crystal" passive="trophy_rod" aim="none" refusedBy="NoItem" uses="0"
        keepEmpty="true">
    <Sequence><Heal amount="{strength * (uses + 1)}"/><AddUses amount="{-uses}"/></Sequence>
    <Text lang="en" name="Trophy Rod"
          tooltip="+{pool} mana. Gains a use with each kill. Use: spends them all, and heals {strength} for each."/>
    <Text lang="zh" name="战利魔杖"
          tooltip="+{pool}法力值。每次击杀获得一点充能。使用：消耗全部充能，每点回复{strength}点生命值。"/>
    <Meta icon="fairy-wand"/>
  </Item>
  <Buff id="trophy_rod">
    <Modifier attribute="maxMana" add="{trophy_rod.pool}"/>
    <On signal="kill"><AddUses amount="1"/></On>
  </Buff>

  <!-- Finished items. -->

  <Item id="crimson_reaver" recipe="thirsting_edge war_axe" passive="crimson_reaver">
    <Text lang="en" name="Crimson Reaver" tooltip="+{damage} attack damage, {leech}% lifesteal."/>
    <Text lang="zh" name="猩红掠夺者" tooltip="+{damage}攻击力，{leech}%吸血。"/>
    <Meta icon="bloody-sword"/>
  </Item>
  <Buff id="crimson_reaver">
    <Modifier attribute="attackDamage" add="{crimson_reaver.damage}"/>
    <On signal="damageDealt" attacks="only"><Heal amount="{amount * crimson_reaver.leech / 100}"/></On>
  </Buff>

  <Item id="tempest_blade" recipe="keen_dirk war_axe swift_wraps" passive="tempest_blade"
        uniquePassive="tempest_strike">
    <Text lang="en" name="Tempest Blade"
          tooltip="+{damage} attack damage, +{haste}% attack speed. Unique: {odds}% of attacks also deal {strength} magical damage."/>
    <Text lang="zh" name="风暴之刃"
          tooltip="+{damage}攻击力，+{haste}%攻击速度。唯一：攻击有{odds}%几率额外造成{strength}点魔法伤害。"/>
    <Meta icon="lightning-arc"/>
  </Item>
  <Buff id="tempest_blade">
    <Modifier attribute="attackDamage" add="{tempest_blade.damage}"/>
    <Modifier attribute="attackSpeed" percent="{tempest_blade.haste}"/>
  </Buff>
  <Buff id="tempest_strike">
    <On signal="damageDealt" attacks="only" chance="{tempest_blade.odds / 100}" distribution="pseudo">
      <Damage target="other" amount="{tempest_blade.strength}" type="magical"/>
    </On>
  </Buff>

  <Item id="headsman_axe" recipe="war_axe war_axe" passive="headsman_axe" uniquePassive="headsman_blow">
    <Text lang="en" name="Headsman's Axe"
          tooltip="+{damage} attack damage. Unique: attacks deal {strength}% more to a unit below {threshold}% health."/>
    <Text lang="zh" name="刽子手之斧"
          tooltip="+{damage}攻击力。唯一：攻击生命值低于{threshold}%的单位时，伤害提高{strength}%。"/>
    <Meta icon="executioner-hood"/>
  </Item>
  <Buff id="headsman_axe"><Modifier attribute="attackDamage" add="{headsman_axe.damage}"/></Buff>
  <Buff id="headsman_blow">
    <OnDamage when="dealing" attacks="only" if="other.health * 100 &lt; other.maxHealth * headsman_axe.threshold"
              amount="{amount * (1 + headsman_axe.strength / 100)}"/>
  </Buff>

  <Item id="frost_maul" recipe="war_axe stout_belt" passive="frost_maul" uniquePassive="frost_blow">
    <Text lang="en" name="Frost Maul"
          tooltip="+{damage} attack damage, +{life} health. Unique: attacks slow a hero by {strength}% for {lasts} seconds."/>
    <Text lang="zh" name="霜冻重锤"
          tooltip="+{damage}攻击力，+{life}生命值。唯一：攻击使英雄减速{strength}%，持续{lasts}秒。"/>
    <Meta icon="thor-hammer"/>
  </Item>
  <Buff id="frost_maul">
    <Modifier attribute="attackDamage" add="{frost_maul.damage}"/>
    <Modifier attribute="maxHealth" add="{frost_maul.life}"/>
  </Buff>
  <Buff id="frost_blow">
    <On signal="damageDealt" attacks="only" if="other.has(Hero)">
      <ApplyBuff target="other" buff="slow" amount="{frost_maul.strength}" duration="{frost_maul.lasts}"/>
    </On>
  </Buff>

  <Item id="giant_heart" recipe="runed_mail stout_belt stout_belt" passive="giant_heart" uniquePassive="giant_pulse">
    <Text lang="en" name="Giant's Heart"
          tooltip="+{armour} armour, +{life} health. Unique: heals {strength}% of maximum health every 2 seconds."/>
    <Text lang="zh" name="巨人之心"
          tooltip="+{armour}护甲，+{life}生命值。唯一：每2秒回复{strength}%最大生命值。"/>
    <Meta icon="heart-armor"/>
  </Item>
  <Buff id="giant_heart">
    <Modifier attribute="armour" add="{giant_heart.armour}"/>
    <Modifier attribute="maxHealth" add="{giant_heart.life}"/>
  </Buff>
  <Buff id="giant_pulse">
    <Every period="2s"><Heal amount="{maxHealth * giant_heart.strength / 100}"/></Every>
  </Buff>

  <Item id="bramble_plate" recipe="runed_mail iron_plate" passive="bramble_plate" uniquePassive="brambles">
    <Text lang="en" name="Bramble Plate"
          tooltip="+{armour} armour, +{life} health. Unique: returns {strength}% of the damage of attacks, except to buildings."/>
    <Text lang="zh" name="荆棘板甲"
          tooltip="+{armour}护甲，+{life}生命值。唯一：反弹所受攻击伤害的{strength}%，对建筑无效。"/>
    <Meta icon="spiked-armor"/>
  </Item>
  <Buff id="bramble_plate">
    <Modifier attribute="armour" add="{bramble_plate.armour}"/>
    <Modifier attribute="maxHealth" add="{bramble_plate.life}"/>
  </Buff>
  <Buff id="brambles">
    <On signal="damageTaken" attacks="only" if="not other.has(Building)">
      <Damage target="other" amount="{amount * bramble_plate.strength / 100}" type="magical"/>
    </On>
  </Buff>

  <Item id="dawn_bulwark" recipe="runed_mail spell_ward" passive="dawn_bulwark" aim="none" refusedBy="NoItem">
    <ForEach radius="{reach}" team="ally" has="Hero"><ApplyBuff buff="dawn_shield"/></ForEach>
    <Text lang="en" name="Dawn Bulwark"
          tooltip="+{armour} armour, +{resist}% magic resistance, +{life} health. Use: shields allied heroes within {reach} from {strength} damage for {lasts} seconds."/>
    <Text lang="zh" name="黎明壁垒"
          tooltip="+{armour}护甲，+{resist}%魔法抗性，+{life}生命值。使用：为{reach}范围内的友方英雄提供{strength}点护盾，持续{lasts}秒。"/>
    <Meta icon="shield-reflect"/>
  </Item>
  <Buff id="dawn_bulwark">
    <Modifier attribute="armour" add="{dawn_bulwark.armour}"/>
    <Modifier attribute="magicResist" add="{dawn_bulwark.resist / 100}"/>
    <Modifier attribute="maxHealth" add="{dawn_bulwark.life}"/>
  </Buff>
  <Buff id="dawn_shield" duration="{dawn_bulwark.lasts}">
    <Shield amount="{dawn_bulwark.strength}"/>
    <Text lang="en" name="Dawn Shield" tooltip="Absorbs damage."/>
    <Text lang="zh" name="黎明护盾" tooltip="吸收伤害。"/>
    <Meta icon="shield-reflect"/>
  </Buff>

  <Item id="archmage_crown" recipe="spirit_lantern adept_tome adept_tome" passive="archmage_crown">
    <Text lang="en" name="Archmage's Crown" tooltip="+{pool} mana, +{power}% spell damage."/>
    <Text lang="zh" name="大法师之冠" tooltip="+{pool}法力值，+{power}%技能伤害。"/>
    <Meta icon="crown"/>
  </Item>
  <Buff id="archmage_crown">
    <Modifier attribute="maxMana" add="{archmage_crown.pool}"/>
    <OnDamage when="dealing" attacks="excluded" amount="{amount * (1 + archmage_crown.power / 100)}"/>
  </Buff>

  <Item id="quickening_orb" recipe="spirit_lantern spell_ward" passive="quickening_orb" uniquePassive="quickening">
    <Text lang="en" name="Quickening Orb"
          tooltip="+{resist}% magic resistance, +{life} health, +{pool} mana, +{power}% spell damage. Unique: cooldowns are {strength}% shorter."/>
    <Text lang="zh" name="疾咒宝珠"
          tooltip="+{resist}%魔法抗性，+{life}生命值，+{pool}法力值，+{power}%技能伤害。唯一：冷却时间缩短{strength}%。"/>
    <Meta icon="magic-swirl"/>
  </Item>
  <Buff id="quickening_orb">
    <Modifier attribute="magicResist" add="{quickening_orb.resist / 100}"/>
    <Modifier attribute="maxHealth" add="{quickening_orb.life}"/>
    <Modifier attribute="maxMana" add="{quickening_orb.pool}"/>
    <OnDamage when="dealing" attacks="excluded" amount="{amount * (1 + quickening_orb.power / 100)}"/>
  </Buff>
  <Buff id="quickening"><Modifier skill="*" value="cooldown" percent="{-quickening_orb.strength}"/></Buff>

  <Item id="pausing_glass" recipe="spirit_lantern iron_plate" passive="pausing_glass" aim="none" refusedBy="NoItem">
    <ApplyBuff buff="stasis" duration="{lasts}"/>
    <Text lang="en" name="Pausing Glass"
          tooltip="+{armour} armour, +{pool} mana, +{power}% spell damage. Use: enters stasis for {lasts} seconds."/>
    <Text lang="zh" name="凝时沙漏"
          tooltip="+{armour}护甲，+{pool}法力值，+{power}%技能伤害。使用：进入凝滞状态，持续{lasts}秒。"/>
    <Meta icon="hourglass"/>
  </Item>
  <Buff id="pausing_glass">
    <Modifier attribute="armour" add="{pausing_glass.armour}"/>
    <Modifier attribute="maxMana" add="{pausing_glass.pool}"/>
    <OnDamage when="dealing" attacks="excluded" amount="{amount * (1 + pausing_glass.power / 100)}"/>
  </Buff>

  <Item id="cleansing_sash" recipe="spell_ward short_sword" passive="cleansing_sash" aim="none" whileControlled="true">
    <Purge strength="strong"/>
    <Text lang="en" name="Cleansing Sash"
          tooltip="+{damage} attack damage, +{resist}% magic resistance, +{life} health. Use, even while stunned: a strong purge."/>
    <Text lang="zh" name="净化饰带"
          tooltip="+{damage}攻击力，+{resist}%魔法抗性，+{life}生命值。使用（眩晕时也可）：强效驱散自身的负面状态。"/>
    <Meta icon="belt-armor"/>
  </Item>
  <Buff id="cleansing_sash">
    <Modifier attribute="attackDamage" add="{cleansing_sash.damage}"/>
    <Modifier attribute="magicResist" add="{cleansing_sash.resist / 100}"/>
    <Modifier attribute="maxHealth" add="{cleansing_sash.life}"/>
  </Buff>

  <Item id="phoenix_feather" recipe="runed_mail short_sword" passive="phoenix_feather" uniquePassive="phoenix_rise">
    <Text lang="en" name="Phoenix Feather"
          tooltip="+{damage} attack damage, +{armour} armour, +{life} health. Unique: once in {cooldown} seconds, a fatal blow heals {strength}% of maximum health instead."/>
    <Text lang="zh" name="凤凰之羽"
          tooltip="+{damage}攻击力，+{armour}护甲，+{life}生命值。唯一：每{cooldown}秒一次，受到致命伤害时免于死亡，并回复{strength}%最大生命值。"/>
    <Meta icon="feather"/>
  </Item>
  <Buff id="phoenix_feather">
    <Modifier attribute="attackDamage" add="{phoenix_feather.damage}"/>
    <Modifier attribute="armour" add="{phoenix_feather.armour}"/>
    <Modifier attribute="maxHealth" add="{phoenix_feather.life}"/>
  </Buff>
  <Buff id="phoenix_rise">
    <OnLethal if="ready(phoenix_feather)">
      <StartCooldown skill="phoenix_feather"/>
      <Heal amount="{maxHealth * phoenix_feather.strength / 100}"/>
    </OnLethal>
  </Buff>

  <Item id="phase_dagger" recipe="worn_boots keen_dirk" passive="phase_dagger" aim="point" clamp="true"
        refusedBy="NoItem NoMove">
    <Sequence><Teleport overWalls="true"/><Dodge target="self"/></Sequence>
    <Text lang="en" name="Phase Dagger"
          tooltip="+{damage} attack damage, +{haste}% attack speed, +{speed} move speed (boots do not add up). Use: blinks up to {range} away."/>
    <Text lang="zh" name="相位匕首"
          tooltip="+{damage}攻击力，+{haste}%攻击速度，+{speed}移动速度（鞋类不叠加）。使用：闪烁至多{range}距离。"/>
    <Meta icon="teleport"/>
  </Item>
  <Buff id="phase_dagger">
    <Modifier attribute="attackDamage" add="{phase_dagger.damage}"/>
    <Modifier attribute="attackSpeed" percent="{phase_dagger.haste}"/>
    <Modifier attribute="moveSpeed" add="{phase_dagger.speed}" group="boots"/>
  </Buff>
</Riposte>
