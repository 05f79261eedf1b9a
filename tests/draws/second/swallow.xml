<!-- Follows Devour: eats a creep for gold and, unless the switch is on, takes its skills. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Resource id="gold" initial="0" persist="true"/>
  <Skill id="swallow" aim="unit" range="300" cost="40/50/60/70" cooldown="66s" state="Casting">
    <Target team="enemy" has="Creep" where="target.level &lt;= byLevel(4, 5, 6)"/>
    <Autocast casts="false"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <If test="not autocast(swallow) and target.skillIn(1)">
        <GrantSkill target="self" skill="{target.skillIn(1)}" slot="2" level="{target.level}"/>
      </If>
      <SetResource resource="health" value="0"/>
      <ApplyBuff target="self" buff="digesting"/>
    </Sequence>
  </Skill>
  <Buff id="digesting" duration="{swallow.cooldown}" dispel="none" persist="true" stacking="independent" maxStacks="3">
    <OnExpired><AddResource resource="gold" amount="35/70/105/140"/></OnExpired>
  </Buff>
  <Skill id="howl" aim="none"><Heal amount="1"/></Skill>
  <UnitType id="wolf" base="Idle" flags="Creep" skills="howl"/>
  <UnitType id="caster" extends="hero" skills="swallow" skillSlots="2"/>
  <Scenario ticks="1330">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="wolf" x="200" level="2"/><Unit id="big" type="wolf" level="5"/>
    <At tick="0" unit="a"><Cast skill="swallow" target="big"/><Cast skill="swallow" target="b"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget"/>
    <Expect tick="1329" unit="a" that="gold == 35 and skillLevel(howl) == 2 and not b.alive"/>
  </Scenario>
</Riposte>
