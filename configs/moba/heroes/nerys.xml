<!-- Nerys, a warden who keeps her allies alive and free. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="nerys.csv" of="Skill"/>

  <UnitType id="nerys" extends="hero" skills="briar_bind dusk_ward night_mantle reprieve" weapons="wand">
    <OnSpawn><GrantSkill skill="talent_nerys" slot="10"/></OnSpawn>
    <Text lang="en" name="Nerys" role="Warden" tooltip="Keeps her allies alive and free."/>
    <Text lang="zh" name="奈莉丝" role="守望者" tooltip="守护队友，使其免于死亡与控制。"/>
    <Meta icon="woman-elf-face"/>
  </UnitType>

  <Skill id="briar_bind" level="0" state="Casting" aim="direction">
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="briar_bind"/></Sequence>
    <Text lang="en" name="Briar Bind" tooltip="Deals {damage} magical damage to the first enemy on its way, and roots it for {duration} s."/>
    <Text lang="zh" name="荆棘缚" tooltip="对命中的第一个敌人造成{damage}点魔法伤害，并禁锢{duration}秒。"/>
    <Meta icon="thorny-vine"/>
  </Skill>
  <Projectile id="briar_bind" speed="1200" range="{briar_bind.range}" radius="50" lacks="Building">
    <OnHit>
      <Hit flags="Spell">
        <Damage amount="{briar_bind.damage}" type="magical"/>
        <ApplyBuff buff="root" duration="{briar_bind.duration}"/>
      </Hit>
    </OnHit>
  </Projectile>

  <Skill id="dusk_ward" level="0" state="Casting" aim="unit">
    <Target team="ally" has="Hero"/>
    <Sequence><Wait time="0.2s"/><Commit/><Purge strength="strong"/><ApplyBuff buff="dusk_ward"/></Sequence>
    <Text lang="en" name="Dusk Ward" tooltip="Frees an ally of debuffs, and shields it from {absorbs} damage for {duration} s. The shield then bursts for as much magical damage."/>
    <Text lang="zh" name="暮色护盾" tooltip="驱散队友的负面效果，并给予吸收{absorbs}点伤害的护盾，持续{duration}秒。护盾结束时爆裂，造成等量魔法伤害。"/>
    <Meta icon="magic-shield"/>
  </Skill>
  <Buff id="dusk_ward" duration="{dusk_ward.duration}" stacking="replace">
    <Shield amount="{dusk_ward.absorbs}"/>
    <OnEnded>
      <ForEach at="self" radius="{dusk_ward.radius}" team="enemy"><Damage amount="{dusk_ward.absorbs}" type="magical"/></ForEach>
    </OnEnded>
    <Text lang="en" name="Dusk Ward" tooltip="A shield that bursts when it ends."/>
    <Text lang="zh" name="暮色护盾" tooltip="结束时会爆裂的护盾。"/>
    <Meta icon="magic-shield"/>
  </Buff>

  <!-- The hit that breaks the shield is still refused. -->
  <Skill id="night_mantle" level="0" aim="unit" refusedBy="NoCast">
    <Target team="ally" has="Hero"/>
    <ApplyBuff buff="night_mantle"/>
    <Text lang="en" name="Night Mantle" tooltip="Shields an ally from {absorbs} magical damage for {duration} s. No control lands while the shield holds."/>
    <Text lang="zh" name="夜幕" tooltip="给予队友吸收{absorbs}点魔法伤害的护盾，持续{duration}秒。护盾存在时免疫控制。"/>
    <Meta icon="cloak"/>
  </Skill>
  <Buff id="night_mantle" state="Immune" duration="{night_mantle.duration}">
    <Shield amount="{night_mantle.absorbs}" types="magical"/>
    <Immunity flags="Control"/>
    <Text lang="en" name="Night Mantle" tooltip="Absorbs magical damage, and refuses control."/>
    <Text lang="zh" name="夜幕" tooltip="吸收魔法伤害并免疫控制。"/>
    <Meta icon="cloak"/>
  </Buff>

  <Skill id="reprieve" level="0" flags="Ultimate" aim="unit" refusedBy="NoCast">
    <Target team="ally" has="Hero"/>
    <ApplyBuff buff="reprieve"/>
    <Text lang="en" name="Reprieve" tooltip="An ally cannot die for {duration} s, and is then healed for {healing}."/>
    <Text lang="zh" name="赦免" tooltip="使队友{duration}秒内不会死亡，随后恢复{healing}点生命。"/>
    <Meta icon="angel-wings"/>
  </Skill>
  <Buff id="reprieve" duration="{reprieve.duration}" dispel="none">
    <OnLethal/>
    <OnExpired><Heal amount="{reprieve.healing}"/></OnExpired>
    <Text lang="en" name="Reprieve" tooltip="Cannot die."/>
    <Text lang="zh" name="赦免" tooltip="不会死亡。"/>
    <Meta icon="angel-wings"/>
  </Buff>

  <Skill id="talent_nerys" extends="talent" flags="Talent2" passive="talent_nerys">
    <Text lang="en" name="Deep Dusk" tooltip="Dusk Ward absorbs and deals {bonus} more."/>
    <Text lang="zh" name="深暮" tooltip="暮色护盾的吸收量和伤害提高{bonus}点。"/>
    <Meta icon="shield-echoes"/>
  </Skill>
  <Buff id="talent_nerys" extends="talent"><Modifier skill="dusk_ward" value="absorbs" add="{talent_nerys.bonus}"/></Buff>

  <UnitType id="nerys_bot" extends="nerys" machines="nerys_bot caster_build"/>
  <Machine id="nerys_bot" extends="bot">
    <Transition from="Retreating" target="self" when="foe and health &lt; 0.25 * maxHealth and canCast(reprieve, target)">
      <Cast skill="reprieve" target="target"/>
    </Transition>
    <Transition from="Fighting" target="weakestAllyWith(800, Hero)" when="target.health &lt; 0.3 * target.maxHealth and canCast(reprieve, target)">
      <Cast skill="reprieve" target="target"/>
    </Transition>
    <Transition from="Fighting" target="unit(foe).attackTarget" when="canCast(dusk_ward, target)">
      <Cast skill="dusk_ward" target="target"/>
    </Transition>
    <Transition from="Fighting" target="unit(foe).attackTarget" when="canCast(night_mantle, target)">
      <Cast skill="night_mantle" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(briar_bind, target)"><Cast skill="briar_bind" target="target"/></Transition>
  </Machine>
</Riposte>
