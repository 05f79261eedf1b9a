<!-- An item: attacks poison. A ranged one may also send arrows at three more enemies, which poison but
     set off nothing else. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Item id="many_heads" uniquePassive="many_heads"><Value id="chance" amount="0.3"/><Value id="bonus" amount="20"/></Item>
  <Buff id="many_heads">
    <On signal="attacking"><Empower><ApplyBuff buff="marsh_venom"/></Empower></On>
    <On signal="attacking" if="has(Ranged)" chance="{many_heads.chance}" distribution="pseudo">
      <Empower damage="{many_heads.bonus}"/>
      <ForEach shape="cone" at="other" radius="{attackRange + 150}" angle="120" team="enemy" includeStealthed="false"
               where="target != other" count="3">
        <PerformAttack triggers="false">
          <Empower damage="{many_heads.bonus - 0.25 * attackDamage}"><ApplyBuff buff="marsh_venom"/></Empower>
        </PerformAttack>
      </ForEach>
    </On>
  </Buff>
  <Buff id="marsh_venom" kind="debuff" duration="3s">
    <Every period="1s"><Damage amount="{0.025 * maxHealth}" type="magical"/></Every>
  </Buff>

  <Buff id="always"><Modifier skill="many_heads" value="chance" set="1"/></Buff>
  <Scenario ticks="80">
    <Unit id="a" type="archer" team="1" items="many_heads*2" buffs="always"/><Unit id="b" type="hero" team="2" x="500"/>
    <Unit id="c" type="hero" team="2" x="700" y="100"/><Unit id="behind" type="hero" team="2" x="-200"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="5" unit="a"><Stop/></At>
    <Expect tick="16" unit="c" buffs="marsh_venom" that="health == 1905 and b.health == 1880"/>
    <Expect tick="79" unit="c" buffs="" that="health == 1755 and b.health == 1730 and behind.health == 2000"/>
  </Scenario>
</Riposte>
