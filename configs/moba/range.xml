<!-- A practice range. The playground puts your hero in the place of the unit "player". See docs/playground.md. -->
<Riposte format="2" tickRate="30">
  <Include path="roster.xml"/>

  <Order id="refresh">
    <Require id="onTheRange" if="stacks(practising)"/>
    <ResetCooldown/>
    <Heal amount="{maxHealth}"/>
    <AddResource resource="mana" amount="{maxMana}"/>
    <Text lang="en" name="Refresh skills"/>
    <Text lang="zh" name="刷新技能"/>
  </Order>
  <Buff id="practising" persist="true" dispel="none" hidden="true">
    <Modifier attribute="atShop" add="1"/>
    <Modifier attribute="sight" add="600"/>
  </Buff>

  <!-- A dummy counts as a hero, so that every skill can take it. It mends once it is left alone. -->
  <UnitType id="dummy" base="Idle" flags="Hero" radius="24" walkState="Run" buffs="mending" respawn="3s"
            maxStates="16" maxBuffs="16" maxBuffValues="24">
    <Base attribute="maxHealth" value="2000"/>
    <Base attribute="moveSpeed" value="200"/>
    <Base attribute="sight" value="1200"/>
    <Text lang="en" name="Dummy"/>
    <Text lang="zh" name="假人"/>
    <Meta icon="target-dummy" colour="#e0bd8c"/>
  </UnitType>
  <Buff id="mending" persist="true" dispel="none" hidden="true">
    <Var id="calm"/>
    <On signal="damageTaken"><Script code="calm = 0"/></On>
    <Every period="1s">
      <Script code="calm += 1"/>
      <If test="calm > 4"><Heal amount="{maxHealth / 4}"/></If>
    </Every>
  </Buff>

  <UnitType id="warded_dummy" extends="dummy" buffs="mending warding">
    <Text lang="en" name="Warded dummy"/>
    <Text lang="zh" name="护佑假人"/>
    <Meta icon="checked-shield" colour="#f4e3b0"/>
  </UnitType>
  <Buff id="warding" state="Immune" persist="true" dispel="none">
    <Immunity flags="Control"/>
    <Text lang="en" name="Warding" tooltip="No control can land."/>
    <Text lang="zh" name="护佑" tooltip="免疫所有控制。"/>
    <Meta icon="checked-shield"/>
  </Buff>

  <UnitType id="stubborn_dummy" extends="dummy">
    <Base attribute="tenacity" value="0.5"/>
    <Text lang="en" name="Stubborn dummy"/>
    <Text lang="zh" name="坚韧假人"/>
    <Meta icon="stone-bust" colour="#b8c4d6"/>
  </UnitType>

  <UnitType id="pacing_dummy" extends="dummy" machines="pace">
    <Text lang="en" name="Pacing dummy"/>
    <Text lang="zh" name="巡逻假人"/>
    <Meta icon="run" colour="#a6e3b4"/>
  </UnitType>
  <Machine id="pace" every="0.5s">
    <Transition when="not hasOrder and not has(NoMove)"><Move x="{x > -150 ? -350 : 50}" y="350"/></Transition>
  </Machine>

  <!-- It channels without end, to be interrupted; and whoever comes too close is stunned. -->
  <UnitType id="chanting_dummy" extends="dummy" skills="chant" machines="chant">
    <Text lang="en" name="Chanting dummy"/>
    <Text lang="zh" name="吟唱假人"/>
    <Meta icon="cowled" colour="#c9a8ff"/>
  </UnitType>
  <Skill id="chant" state="Channelling" aim="none" cooldown="4s">
    <Sequence>
      <Commit/>
      <Wait time="3s"/>
      <ForEach at="self" radius="250" team="enemy"><Hit flags="Spell"><ApplyBuff buff="stun" duration="1.5s"/></Hit></ForEach>
    </Sequence>
    <Text lang="en" name="Chant" tooltip="After 3 s, stuns the enemies close by."/>
    <Text lang="zh" name="吟唱" tooltip="3秒后眩晕附近的敌人。"/>
    <Meta icon="sing"/>
  </Skill>
  <Machine id="chant" every="0.5s">
    <Transition when="canCast(chant, self)"><Cast skill="chant"/></Transition>
  </Machine>

  <Map cell="100">
    <Cell symbol="_" is="open"/><Cell symbol="=" is="open"/><Cell symbol="~" is="open"/>
    <Row cells="TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT"/>
    <Row cells="TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT"/>
    <Row cells="TTTTTTT.....TTTTTTTT.....~~TTTTTTT"/>
    <Row cells="TTTTT.......TTTTTTTT.....~~~.TTTTT"/>
    <Row cells="TTTT.........TTTTTT......~~~..TTTT"/>
    <Row cells="TTT.###..................~~~...TTT"/>
    <Row cells="TTT.###......_______.....~~~...TTT"/>
    <Row cells="TTT.###....._________....~~~...TTT"/>
    <Row cells="TTT........___________.........TTT"/>
    <Row cells="TTT=======_____________========TTT"/>
    <Row cells="TTT=======_____________========TTT"/>
    <Row cells="TTT........___________.........TTT"/>
    <Row cells="TTT....***.._________....~~~...TTT"/>
    <Row cells="TTT...*****.._______.....~~~...TTT"/>
    <Row cells="TTT....***.........*****.~~~...TTT"/>
    <Row cells="TTTT...............*****.~~~..TTTT"/>
    <Row cells="TTTTT....................~~~.TTTTT"/>
    <Row cells="TTTTTTT..................~~TTTTTTT"/>
    <Row cells="TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT"/>
    <Row cells="TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT"/>
  </Map>

  <Scenario ticks="90" maxUnits="48">
    <Unit id="player" type="brack" team="1" x="-150" level="7" buffs="practising"/>
    <Unit id="friend" type="dummy" team="1" x="-380" y="-270"/>
    <Unit id="plain" type="dummy" team="2" x="220" y="170" facing="180"/>
    <Unit id="warded" type="warded_dummy" team="2" x="170" y="-220" facing="150"/>
    <Unit id="stubborn" type="stubborn_dummy" team="2" x="440" y="-40" facing="180"/>
    <Unit id="pacing" type="pacing_dummy" team="2" x="-350" y="350"/>
    <Unit id="chanting" type="chanting_dummy" team="2" x="-560" y="40"/>

    <At tick="0" unit="player">
      <SetSkillLevel level="1" except="Talent1 Talent2"/>
      <SetResource resource="skillPointsSpent" value="4"/>
      <AddResource resource="gold" amount="9500"/>
      <Issue order="refresh"/>
    </At>
    <Expect tick="60" unit="chanting" current="Channelling"/>
    <Expect tick="30" unit="pacing" current="Run"/>
  </Scenario>
</Riposte>
