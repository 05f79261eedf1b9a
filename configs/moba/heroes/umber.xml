<!-- Umber, an assassin who runs on energy and fights beside his shadows. -->
<Riposte format="2" tickRate="30">
  <Include path="../bots.xml"/>
  <Table path="umber.csv" of="Skill"/>

  <UnitType id="umber" extends="hero" skills="razor_star dusk_slash living_shade doom_mark" maxCasts="6">
    <Base attribute="maxMana" value="0"/>
    <Base attribute="maxEnergy" value="200"/>
    <OnSpawn><GrantSkill skill="talent_umber" slot="10"/><ApplyBuff buff="shadow_master"/></OnSpawn>
    <Text lang="en" name="Umber" role="Assassin" tooltip="Runs on energy, and strikes from where his shadows stand."/>
    <Text lang="zh" name="安柏" role="刺客" tooltip="以能量施法，并借影子发动攻击。"/>
    <Meta icon="hooded-assassin"/>
  </UnitType>

  <UnitType id="shade" extends="fixture">
    <Base attribute="sight" value="400"/>
    <Text lang="en" name="Shadow" tooltip="Repeats Umber's Razor Star and Dusk Slash."/>
    <Text lang="zh" name="影子" tooltip="模仿安柏的剃刀星和暮斩。"/>
    <Meta icon="shadow-follower"/>
  </UnitType>
  <UnitType id="doom_shade" extends="shade"/>
  <Buff id="shadow_master" persist="true" dispel="none" hidden="true">
    <On signal="cast" skills="razor_star dusk_slash">
      <ForEach owned="true" types="shade doom_shade" includeUntargetable="true" as="proxy"><EchoCast/></ForEach>
    </On>
  </Buff>

  <!-- Aimed at a point, so that the stars of his shadows cross there. -->
  <Skill id="razor_star" level="0" state="Casting" aim="point" clamp="true" resource="energy">
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="razor_star"/></Sequence>
    <Text lang="en" name="Razor Star" tooltip="He and his shadows each throw a star for {damage} physical damage, or {percent}% of that after its first hit."/>
    <Text lang="zh" name="剃刀星" tooltip="本体与影子各掷出一枚飞星，造成{damage}点物理伤害，对后续目标造成{percent}%。"/>
    <Meta icon="shuriken"/>
  </Skill>
  <Projectile id="razor_star" speed="1700" range="{razor_star.range}" radius="40" pierce="8">
    <OnHit>
      <Hit flags="Spell"><Damage amount="{razor_star.damage * (stacks == 1 ? 1 : razor_star.percent / 100)}" type="physical"/></Hit>
    </OnHit>
  </Projectile>

  <Skill id="dusk_slash" level="0" state="Casting" aim="none" resource="energy">
    <ForEach radius="{radius}" team="enemy">
      <Hit flags="Spell"><Damage amount="{damage}" type="physical"/><ApplyBuff buff="slow" amount="{slow}" duration="{duration}"/></Hit>
    </ForEach>
    <Text lang="en" name="Dusk Slash" tooltip="He and his shadows deal {damage} physical damage around them, and slow by {slow}% for {duration} s."/>
    <Text lang="zh" name="暮斩" tooltip="本体与影子对周围造成{damage}点物理伤害，并减速{slow}%，持续{duration}秒。"/>
    <Meta icon="spinning-blades"/>
  </Skill>

  <Skill id="living_shade" level="0" aim="point" clamp="true" refusedBy="NoCast" resource="energy">
    <Sequence>
      <Summon type="shade" duration="{living_shade.duration}" overWalls="true" endsWithOwner="true"/>
      <Recast within="{duration}" aim="none" refusedBy="NoMove" if="summons(shade)"/>
      <Swap target="lastSummon(shade)" overWalls="true"/>
    </Sequence>
    <Text lang="en" name="Living Shade" tooltip="Casts a shadow for {duration} s. Cast again to change places with it."/>
    <Text lang="zh" name="活影" tooltip="放出一个持续{duration}秒的影子。再次施放可与其交换位置。"/>
    <Meta icon="two-shadows"/>
  </Skill>

  <Skill id="doom_mark" level="0" flags="Ultimate" aim="unit" refusedBy="NoCast NoMove">
    <Target team="enemy" has="Hero"/>
    <Sequence>
      <Summon type="doom_shade" at="self" duration="6s" endsWithOwner="true"/>
      <Teleport from="target" at="self" distance="-100" overWalls="true"/>
      <Dodge target="self"/>
      <Hit flags="Spell"><ApplyBuff buff="doom_mark"/></Hit>
      <Recast within="6s" aim="none" refusedBy="NoMove" if="summons(doom_shade)"/>
      <Swap target="lastSummon(doom_shade)" overWalls="true"/>
    </Sequence>
    <Text lang="en" name="Doom Mark" tooltip="Leaves a shadow, appears behind a hero and marks it. After {duration} s the mark repeats {percent}% of the damage that he dealt. Cast again to go back."/>
    <Text lang="zh" name="厄运印记" tooltip="留下影子并闪至一名英雄身后施加印记。{duration}秒后，印记再次造成期间伤害的{percent}%。再次施放可返回。"/>
    <Meta icon="death-zone"/>
  </Skill>
  <!-- It counts health lost, which armour has already reduced, so the repeat is pure. -->
  <Buff id="doom_mark" kind="debuff" duration="{doom_mark.duration}" perSource="true" dispel="none">
    <Var id="suffered"/>
    <On signal="damageTaken" if="other == source"><Script code="suffered += amount"/></On>
    <OnExpired><Damage amount="{suffered * doom_mark.percent / 100}" type="pure"/></OnExpired>
    <Text lang="en" name="Doom Mark" tooltip="Part of the damage from Umber will be repeated."/>
    <Text lang="zh" name="厄运印记" tooltip="安柏造成的部分伤害将再次结算。"/>
    <Meta icon="death-zone"/>
  </Buff>

  <Skill id="talent_umber" extends="talent" flags="Talent2" passive="talent_umber">
    <Text lang="en" name="Whetted Stars" tooltip="Razor Star deals {bonus} more damage."/>
    <Text lang="zh" name="砺星" tooltip="剃刀星的伤害提高{bonus}点。"/>
    <Meta icon="star-shuriken"/>
  </Skill>
  <Buff id="talent_umber" extends="talent"><Modifier skill="razor_star" value="damage" add="{talent_umber.bonus}"/></Buff>

  <UnitType id="umber_bot" extends="umber" machines="umber_bot striker_build"/>
  <Machine id="umber_bot" extends="bot">
    <Transition from="Fighting" target="foe" when="not casting(doom_mark) and canCast(doom_mark, target)">
      <Cast skill="doom_mark" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="(not casting(living_shade) or distance(target) > 400) and canCast(living_shade, target)">
      <Cast skill="living_shade" target="target"/>
    </Transition>
    <Transition from="Fighting" target="foe" when="canCast(razor_star, target)"><Cast skill="razor_star" target="target"/></Transition>
    <Transition from="Fighting" target="foe" when="distance(target) &lt; 290 and canCast(dusk_slash, target)">
      <Cast skill="dusk_slash" target="target"/>
    </Transition>
    <Transition from="Retreating" when="casting(doom_mark) and ready(doom_mark)"><Cast skill="doom_mark"/></Transition>
    <Transition from="Laning Jungling" target="attackTarget" when="not target.has(Building) and energy > 150 and distance(target) &lt; 290 and canCast(dusk_slash, target)">
      <Cast skill="dusk_slash" target="target"/>
    </Transition>
  </Machine>
</Riposte>
