<!-- Brack, a brawler with a shotgun. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="brack.csv" of="Skill"/>

  <UnitType id="brack" extends="hero" skills="anvil_toss challenge shoulder_roll powder_keg" weapons="scattergun">
    <OnSpawn><GrantSkill skill="talent_brack" slot="10"/></OnSpawn>
    <Text lang="en" name="Brack" role="Brawler" tooltip="Wades in behind a shotgun, and makes enemies fight him."/>
    <Text lang="zh" name="布拉克" role="斗士" tooltip="端着霰弹枪冲入敌阵，迫使敌人与他交手。"/>
    <Meta icon="sawed-off-shotgun"/>
  </UnitType>

  <!-- Shells go in one at a time, and each that is in stays in. Whoever stands in front takes the pellets. -->
  <Weapon id="scattergun" cycle="0.7s" windup="0.1s" range="350" spread="6" magSize="3" endlessReserve="true" autoReload="true"
          state="Attacking">
    <Reload kind="perShell" start="0.3s" perShell="0.7s" state="Reloading"/>
    <Interrupt fireCancelsReload="afterCurrentShell"/>
    <Shot pellets="4" width="60"><Damage amount="{0.35 * attackDamage}" type="physical"/></Shot>
  </Weapon>

  <Skill id="anvil_toss" level="0" state="Casting" aim="unit">
    <Target team="enemy" lacks="Building"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="anvil_toss"/></Sequence>
    <Text lang="en" name="Anvil Toss" tooltip="Deals {damage} magical damage to an enemy and those around it, and stuns them for {duration} s."/>
    <Text lang="zh" name="掷砧" tooltip="对一名敌人及其周围的敌人造成{damage}点魔法伤害，并使其眩晕{duration}秒。"/>
    <Meta icon="anvil-impact"/>
  </Skill>
  <Projectile id="anvil_toss" speed="1000" homing="true" overWalls="true">
    <OnHit>
      <ForEach at="target" radius="{anvil_toss.radius}" team="enemy">
        <Hit flags="Spell">
          <Damage amount="{anvil_toss.damage}" type="magical"/>
          <ApplyBuff buff="stun" duration="{anvil_toss.duration}"/>
        </Hit>
      </ForEach>
    </OnHit>
  </Projectile>

  <Skill id="challenge" level="0" state="Casting" aim="none">
    <Sequence>
      <Wait time="0.3s"/>
      <Commit/>
      <ForEach radius="{radius}" team="enemy"><Hit flags="Spell"><ApplyBuff buff="taunt" duration="{duration}"/></Hit></ForEach>
    </Sequence>
    <Text lang="en" name="Challenge" tooltip="Enemies within {radius} must attack Brack for {duration} s."/>
    <Text lang="zh" name="叫阵" tooltip="迫使{radius}范围内的敌人攻击布拉克，持续{duration}秒。"/>
    <Meta icon="shouting"/>
  </Skill>

  <Skill id="shoulder_roll" level="0" aim="direction" refusedBy="NoCast NoMove Cast">
    <Sequence>
      <AddAmmo magazine="1" target="self"/>
      <ApplyBuff buff="grit" target="self"/>
      <Dash speed="1000" state="Dashing"/>
    </Sequence>
    <Text lang="en" name="Shoulder Roll" tooltip="Rolls, loads a shell and gains {extraArmour} armour for {duration} s."/>
    <Text lang="zh" name="翻滚" tooltip="向前翻滚并装填一发弹药，获得{extraArmour}点护甲，持续{duration}秒。"/>
    <Meta icon="dodging"/>
  </Skill>
  <Buff id="grit" duration="{shoulder_roll.duration}">
    <Modifier attribute="armour" add="{shoulder_roll.extraArmour}"/>
    <Text lang="en" name="Grit" tooltip="{shoulder_roll.extraArmour} more armour."/>
    <Text lang="zh" name="坚毅" tooltip="护甲提高{shoulder_roll.extraArmour}点。"/>
    <Meta icon="shoulder-armor"/>
  </Buff>

  <Skill id="powder_keg" level="0" flags="Ultimate" state="Casting" aim="point">
    <Sequence><Wait time="0.3s"/><Commit/><Launch projectile="powder_keg"/></Sequence>
    <Text lang="en" name="Powder Keg" tooltip="A keg bursts for {damage} physical damage, and throws enemies away from it."/>
    <Text lang="zh" name="火药桶" tooltip="火药桶爆炸，造成{damage}点物理伤害并击退敌人。"/>
    <Meta icon="barrel"/>
  </Skill>
  <Projectile id="powder_keg" speed="1200" toPoint="true" overWalls="true">
    <OnEnd>
      <ForEach radius="{powder_keg.radius}" team="enemy">
        <Hit flags="Spell">
          <Damage amount="{powder_keg.damage}" type="physical"/>
          <Knockback from="point" distance="300" duration="0.5s" height="60" state="Displaced"/>
        </Hit>
      </ForEach>
    </OnEnd>
  </Projectile>

  <Skill id="talent_brack" extends="talent" flags="Talent2" passive="talent_brack">
    <Text lang="en" name="Heavy Anvil" tooltip="Anvil Toss stuns for {bonus} s more."/>
    <Text lang="zh" name="重砧" tooltip="掷砧的眩晕延长{bonus}秒。"/>
    <Meta icon="anvil"/>
  </Skill>
  <Buff id="talent_brack" extends="talent"><Modifier skill="anvil_toss" value="duration" add="{talent_brack.bonus}"/></Buff>

  <UnitType id="brack_bot" extends="brack" machines="brack_bot bruiser_build"/>
  <Machine id="brack_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="canCast(anvil_toss, target)"><Cast skill="anvil_toss" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="distance(target) &lt; 300 and canCast(challenge, target)">
      <Cast skill="challenge" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(powder_keg, target)"><Cast skill="powder_keg" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="distance(target) > 350 and canCast(shoulder_roll, target)">
      <Cast skill="shoulder_roll" target="target"/>
    </Transition>
  </Machine>
</Riposte>
