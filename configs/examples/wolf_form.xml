<!-- The owner becomes a wolf: tougher, keen-eyed at night, and with a pack that runs unslowed and strikes hard. -->
<Riposte format="2" tickRate="20">
  <Include path="fog.xml"/>

  <Skill id="wolf_form" cooldown="110/100/90s" state="Casting">
    <Cost resource="mana" amount="100"/>
    <Sequence><Commit/><Wait time="1.1s"/><ApplyBuff target="self" buff="wolf_form"/></Sequence>
  </Skill>
  <Buff id="wolf_form" extends="wolf_pack" duration="25s" dispel="none">
    <Modifier attribute="maxHealth" add="225/325/425"/>
    <Modifier attribute="nightSight" add="1000"/>
    <Aura buff="wolf_pack" owned="true" radius="100000"/>
  </Buff>
  <Buff id="wolf_pack">
    <Modifier attribute="moveSpeed" set="550"/>
    <On signal="attacking" if="not other.has(Structure)" chance="0.4" distribution="pseudo">
      <Empower multiply="1.6/2/2.4" critical="true"/>
    </On>
  </Buff>

  <UnitType id="shifter" extends="hero" skills="wolf_form"/>
  <Scenario id="the-pack-is-swift-and-the-wolf-sees-at-night" ticks="540">
    <Unit id="a" type="shifter" team="1" buffs="night"/><Unit id="friend" type="hero" team="1" buffs="night"/>
    <Unit id="b" type="hero" team="2" x="1700"/>
    <At tick="0" unit="a"><Summon type="hero" x="-5000" y="0"/><Cast skill="wolf_form"/></At>
    <At tick="30" unit="b"><ApplyBuff target="a" buff="slow" amount="50"/><Purge target="a" kind="buff" strength="strong"/></At>
    <Expect tick="0..21" unit="a" that="not sees(b) and moveSpeed == 300"/>
    <Expect tick="24..520" unit="a"
            that="sees(b) and maxHealth == 2225 and moveSpeed == 550 and lastSummon(hero).moveSpeed == 550 and friend.moveSpeed == 300"/>
    <Expect tick="539" unit="a" that="not sees(b) and maxHealth == 2000 and lastSummon(hero).moveSpeed == 300"/>
  </Scenario>
  <Scenario id="some-attacks-are-critical" ticks="230">
    <Unit id="a" type="shifter" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Cast skill="wolf_form"/></At>
    <At tick="30" unit="a"><Attack target="b"/></At>
    <Expect tick="30..229" unit="b" event="criticalHit" count="2..7"/>
  </Scenario>
</Riposte>
