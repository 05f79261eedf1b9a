<!-- PerformAttack and Empower, with a sword and with a bow whose arrows bounce. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="hits"/><Resource id="crits"/><Resource id="gold"/>
  <Buff id="counting">
    <On signal="hit"><AddResource resource="hits" amount="1"/></On>
    <On signal="damageDealt" if="isCritical()"><AddResource resource="crits" amount="1"/></On>
    <On signal="kill" skills="lunge" attacks="only"><AddResource resource="gold" amount="1"/></On>
  </Buff>
  <Buff id="venom" kind="debuff" duration="9s"><Var id="dose" value="{amount}"/></Buff>
  <Buff id="envenomed">
    <On signal="attacking" charges="1">
      <Empower damage="5/15" multiply="2" critical="true" amount="{health}"><ApplyBuff buff="venom"/></Empower>
    </On>
  </Buff>
  <Buff id="twice"><On signal="hit"><PerformAttack target="other" scale="0.5"/></On></Buff>
  <Buff id="evasive"><Block as="dodge" attacks="only" charges="1"/></Buff>
  <Projectile id="arrow" speed="1000" homing="true" bounces="1" bounceRange="200"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Weapon id="sword" cycle="5t" range="400"><Shot><Damage amount="10"/></Shot></Weapon>
  <Weapon id="bow" cycle="5t" range="400"><Shot projectile="arrow"/></Weapon>
  <Skill id="lunge" aim="unit"><PerformAttack scale="2"><Empower damage="40"/></PerformAttack></Skill>
  <UnitType id="knight" base="Idle" weapons="sword" buffs="counting" skills="lunge"/>
  <UnitType id="archer" base="Idle" weapons="bow" buffs="counting"/>

  <Scenario id="riders-go-with-one-arrow-to-its-first-victim" ticks="10">
    <Unit id="a" type="archer" team="1" buffs="envenomed"/>
    <Unit id="b" type="knight" team="2" x="300"/><Unit id="c" type="knight" team="2" x="400"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="1" unit="a"><SetLevel level="2"/><Damage amount="30"/></At>
    <Expect tick="2" unit="b" buffs="counting"/>
    <Expect tick="3" unit="b" that="health == 70 and variable(venom, dose) == 100"/>
    <Expect tick="9" unit="b" that="health == 60 and c.health == 80 and c.stacks(venom) == 0 and a.crits == 1"/>
  </Scenario>
  <Scenario id="riders-outlive-the-archer" ticks="4">
    <Unit id="a" type="archer" team="1" buffs="envenomed"/><Unit id="b" type="knight" team="2" x="300"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="1" unit="a"><Despawn/></At>
    <Expect tick="3" unit="b" that="health == 70 and stacks(venom) == 1"/>
  </Scenario>
  <Scenario id="a-miss-wastes-them" ticks="6">
    <Unit id="a" type="knight" team="1" buffs="envenomed"/><Unit id="b" type="knight" team="2" buffs="evasive"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="5" unit="b" buffs="counting" that="health == 90"/>
  </Scenario>
  <Scenario id="they-wait-for-the-weapons-own-shot-but-not-through-death" ticks="9">
    <Unit id="a" type="knight" team="1"/><Unit id="b" type="knight" team="2"/>
    <At tick="0" unit="a"><Empower damage="7"/><PerformAttack target="b"/></At>
    <At tick="1" unit="a"><Attack target="b"/></At>
    <At tick="2" unit="a"><Empower damage="50"/><Damage amount="100"/></At>
    <At tick="7" unit="a"><Revive/><Attack target="b"/></At>
    <Expect tick="0" unit="b" that="health == 90"/>
    <Expect tick="1" unit="b" that="health == 73"/>
    <Expect tick="8" unit="b" that="health == 63"/>
  </Scenario>
  <Scenario id="a-performed-attack-is-the-skills-and-an-attack" ticks="1">
    <Unit id="a" type="knight" team="1"/><Unit id="b" type="knight" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="lunge" target="b"/></At>
    <Expect tick="0" unit="a" that="not b.alive and gold == 1 and hits == 1"/>
  </Scenario>
  <Scenario id="an-extra-attack-does-not-repeat-itself" ticks="2">
    <Unit id="a" type="knight" team="1" buffs="twice"/><Unit id="b" type="knight" team="2"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <Expect tick="0..1" unit="a" that="b.health == 85 and hits == 2"/>
  </Scenario>
  <Scenario id="without-triggers-and-without-flight" ticks="6">
    <Unit id="a" type="archer" team="1" buffs="envenomed"/>
    <Unit id="b" type="knight" team="2" x="300"/><Unit id="c" type="knight" team="2" x="400"/>
    <At tick="0" unit="a">
      <PerformAttack target="b" triggers="false" instant="true"/><PerformAttack target="b" triggers="false" scale="3"/>
      <PerformAttack target="a"/>
    </At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget" that="b.health == 90"/>
    <Expect tick="5" unit="a" buffs="counting envenomed" that="b.health == 60 and c.health == 70 and hits == 0 and health == 100"/>
  </Scenario>
</Riposte>
