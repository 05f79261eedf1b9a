<!-- Only a Targeted hit from an enemy is blocked or cast back, and a reflection is not reflected. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Include path="../../../configs/stock/spell-block.xml"/>
  <Skill id="zap" aim="unit"><Hit flags="Spell Targeted"><Damage amount="100/200"/></Hit></Skill>
  <Skill id="dart" aim="unit"><Launch projectile="dart"/></Skill>
  <Projectile id="dart" speed="1000" homing="true">
    <OnHit><Hit flags="Spell Targeted"><Damage amount="50/70"/><ApplyBuff buff="stun" duration="2t"/></Hit></OnHit>
  </Projectile>
  <Skill id="nova" aim="none"><ForEach radius="500" team="enemy"><Hit flags="Spell"><Damage amount="10"/></Hit></ForEach></Skill>
  <UnitType id="hero" base="Idle" skills="zap dart nova" maxCasts="4"><Base attribute="maxHealth" value="1000"/></UnitType>

  <Scenario id="a-block-stops-one-targeted-spell-in-14-seconds" ticks="143">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="300" buffs="spell_block"/>
    <At tick="0" unit="a"><Cast skill="nova"/></At>
    <At tick="1" unit="a"><Cast skill="zap" target="b"/></At>
    <Expect tick="1" unit="b" event="hitBlocked" that="health == 990"/>
    <At tick="140" unit="a"><Cast skill="zap" target="b"/></At>
    <At tick="142" unit="a"><Cast skill="zap" target="b"/></At>
    <Expect tick="140..142" unit="b" that="health == 890"/>
  </Scenario>
  <Scenario id="invulnerability-and-counterspell-save-the-block" ticks="9">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="300" buffs="spell_block"/>
    <At tick="0" unit="b"><ApplyBuff buff="invulnerable" duration="2t"/><ApplyBuff buff="counterspell" duration="5t"/></At>
    <At tick="0" unit="a"><Cast skill="zap" target="b"/></At>
    <Expect tick="2" unit="a" that="health == 1000"/>
    <At tick="3" unit="a"><Cast skill="zap" target="b"/></At>
    <At tick="6" unit="a"><Cast skill="zap" target="b"/></At>
    <Expect tick="8" unit="a" that="health == 900 and b.health == 1000"/>
  </Scenario>
  <Scenario id="a-reflection-has-the-casters-level-and-ignores-areas-and-allies" ticks="8">
    <Unit id="a" type="hero" team="1" skillLevels="zap*2"/>
    <Unit id="b" type="hero" team="2" x="300" buffs="spell_reflection"/><Unit id="pal" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="zap" target="b"/></At>
    <At tick="3" unit="a"><Cast skill="nova"/></At>
    <At tick="4" unit="pal"><Cast skill="zap" target="b"/></At>
    <Expect tick="7" unit="a" that="health == 800 and b.health == 690 and pal.health == 1000"/>
  </Scenario>
  <Scenario id="two-reflectors-trade-a-projectile-once" ticks="30">
    <Unit id="a" type="hero" team="1" buffs="spell_reflection"/><Unit id="b" type="hero" team="2" x="300" buffs="spell_reflection"/>
    <At tick="0" unit="a"><Cast skill="dart" target="b"/></At>
    <Expect tick="29" unit="a" that="health == 950 and b.health == 950"/>
    <Expect tick="0..29" unit="b" event="hitLanded" count="1"/>
  </Scenario>
  <Scenario id="two-counterspells-block-once-each" ticks="20">
    <Unit id="a" type="hero" team="1" buffs="counterspell"/><Unit id="b" type="hero" team="2" x="100" buffs="counterspell"/>
    <At tick="0" unit="a"><Cast skill="dart" target="b"/></At>
    <Expect tick="0..19" unit="a" event="hitBlocked" count="1" that="health == 1000"/>
    <Expect tick="0..19" unit="b" event="hitBlocked" count="1" that="health == 1000"/>
  </Scenario>
  <Scenario id="a-spell-of-the-dead-harms-no-one-else" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="500" buffs="spell_reflection"/>
    <At tick="0" unit="a"><Cast skill="dart" target="b"/></At>
    <At tick="1" unit="b"><Damage target="a" amount="1000"/></At>
    <Expect tick="14" unit="b" that="health == 950 and not a.alive"/>
  </Scenario>
  <Scenario id="a-spell-of-a-despawned-caster-harms-no-one-else" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="500" buffs="counterspell"/>
    <At tick="0" unit="a"><Cast skill="dart" target="b"/></At>
    <At tick="1" unit="b"><Despawn target="a"/></At>
    <Expect tick="0..14" unit="b" event="hitBlocked" count="1" that="health == 1000"/>
  </Scenario>
  <Scenario id="a-stunned-holder-reflects-but-a-killed-one-does-not" ticks="8">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" buffs="spell_reflection stun"/>
    <At tick="0" unit="a"><Cast skill="zap" target="b"/></At>
    <At tick="3" unit="a"><Damage target="b" amount="850"/><Cast skill="zap" target="b"/></At>
    <Expect tick="7" unit="a" that="health == 900 and not b.alive"/>
  </Scenario>
</Riposte>
