<!-- `skill.value` is the source's, wherever it is read and whatever has become of the source. -->
<Riposte format="2" tickRate="10">
  <Include path="common/rules.xml"/>
  <Skill id="bolt" aim="unit" range="2000" cooldown="{bolt.lasts}">
    <Value id="damage" amount="20/40/60"/><Value id="burn" amount="{byLevel(5, 10, 15) + maxMana / 100}"/>
    <Value id="lasts" amount="3/4s"/><Value id="delay" amount="200ms"/>
    <Sequence><Wait time="{delay}"/><Launch projectile="missile"/></Sequence>
  </Skill>
  <Skill id="brand" aim="unit"><ApplyBuff buff="burning"/></Skill>
  <Skill id="sap" aim="unit"><Value id="share" amount="{target.health / 10}"/><Damage amount="{share + sap.share}"/></Skill>
  <Projectile id="missile" speed="1000" homing="true">
    <OnHit><Damage amount="{bolt.damage}"/><ApplyBuff buff="burning"/></OnHit>
  </Projectile>
  <Buff id="burning" kind="debuff" duration="{bolt.lasts}"><Every period="1s"><Damage amount="{bolt.burn}"/></Every></Buff>
  <Buff id="talent" persist="true">
    <Modifier skill="bolt" value="damage" add="15"/><Modifier skill="bolt" value="burn" multiply="2"/>
  </Buff>
  <Buff id="fleeting" extends="talent" persist="false"/>
  <UnitType id="hero" extends="body" skills="bolt brand sap"/>

  <Scenario id="times-are-values" ticks="50">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="50"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="0" unit="a" that="bolt.lasts == 3 and bolt.delay == 0.2 and bolt.cooldown == 3"/>
    <Expect tick="2" unit="a" event="projectileLaunched"/>
    <Expect tick="28" unit="a" that="not ready(bolt)"/>
    <Expect tick="30" unit="a" that="ready(bolt)"/>
    <Expect tick="40" unit="b" buffs="" that="health == 1000 - 20 - 3 * 8"/>
  </Scenario>
  <Scenario id="its-own-effects-keep-the-level-of-the-cast" ticks="50">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="1" unit="a"><SetLevel level="3"/></At>
    <Expect tick="49" unit="b" buffs="" that="health == 1000 - 20 - 3 * 8"/>
  </Scenario>
  <Scenario id="another-skill-reads-the-present-level" ticks="25">
    <Unit id="a" type="hero" team="1" skillLevels="bolt*2"/><Unit id="b" type="hero" team="2" level="3" buffs="talent"/>
    <At tick="0" unit="a"><Cast skill="brand" target="b"/></At>
    <At tick="15" unit="a"><SetSkillLevel skill="bolt" level="3"/></At>
    <Expect tick="14" unit="b" that="health == 1000 - 13"/>
    <Expect tick="24" unit="b" that="health == 1000 - 13 - 18"/>
  </Scenario>
  <Scenario id="a-value-reads-the-target" ticks="1">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage amount="500"/></At>
    <At tick="0" unit="a"><Cast skill="sap" target="b"/></At>
    <Expect tick="0" unit="b" that="health == 400"/>
  </Scenario>
  <Scenario id="a-projectile-keeps-the-talents-of-its-launch" ticks="25">
    <Unit id="a" type="hero" team="1" buffs="fleeting"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
    <At tick="5" unit="a"><Damage amount="5000"/></At>
    <Expect tick="15" unit="b" that="health == 1000 - 35"/>
    <Expect tick="24" unit="b" that="health == 1000 - 35 - 8"/>
  </Scenario>
  <Scenario id="a-talent-that-persists-outlasts-death-and-revival" ticks="25">
    <Unit id="a" type="hero" team="1" buffs="talent"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="brand" target="b"/></At>
    <At tick="5" unit="a"><Damage amount="5000"/></At>
    <At tick="15" unit="a"><Revive/></At>
    <Expect tick="14" unit="b" that="health == 1000 - 16"/>
    <Expect tick="24" unit="b" that="health == 1000 - 32"/>
  </Scenario>
  <Scenario id="a-source-that-is-gone-is-read-as-it-last-was" ticks="45">
    <Unit id="a" type="hero" team="1" skillLevels="bolt*2" buffs="talent"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="brand" target="b"/></At>
    <At tick="2" unit="a"><Despawn/></At>
    <Expect tick="44" unit="b" buffs="" that="not a.exists and health == 1000 - 4 * 26"/>
  </Scenario>
</Riposte>
