<!-- An item. A hero's blow that would leave its holder below 70% health purges it instead, and for a moment it neither
     takes nor deals damage. Each time makes that copy's next cooldown longer. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Item id="last_moment" passive="last_moment" cooldown="105s"/>
  <Buff id="last_moment">
    <Var id="times"/>
    <Modifier attribute="maxHealth" add="250"/>
    <Modifier attribute="maxMana" add="300"/>
    <OnDamage when="mitigated" amount="0"
              if="ready(last_moment) and other.has(Hero) and enemy(other) and health - amount &lt; 0.7 * maxHealth">
      <StartCooldown skill="last_moment" time="{last_moment.cooldown + 20 * min(times, 3)}s"/>
      <Script code="times += 1"/>
      <Run effects="strong_dispel"/>
      <ApplyBuff buff="out_of_time"/>
    </OnDamage>
  </Buff>
  <Buff id="out_of_time" duration="2.5s">
    <Modifier attribute="tenacity" add="0.75"/>
    <OnDamage when="dealing" amount="0"/>
    <OnDamage when="incoming" amount="0"/>
  </Buff>

  <Scenario id="it-answers-once-for-two-copies" ticks="52">
    <Unit id="a" type="hero" team="1" items="last_moment*2"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage target="a" amount="750"/><ApplyBuff target="a" buff="stun"/></At>
    <At tick="1" unit="b"><Damage target="a" amount="1"/><Damage target="a" amount="500"/></At>
    <At tick="2" unit="a"><Damage target="b" amount="100"/></At>
    <At tick="51" unit="b"><Damage target="a" amount="100"/></At>
    <Expect tick="1" unit="a" lacks="Stun" that="health == 1750 and cooldown(last_moment) == 105"/>
    <Expect tick="51" unit="a" that="health == 1650 and b.health == 2000"/>
  </Scenario>
  <Scenario id="not-from-the-backpack-and-it-remembers-its-last-holder" ticks="4">
    <Unit id="a" type="hero" team="1" items="last_moment"/><Unit id="c" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="1" unit="a"><MoveItem item="last_moment" to="c" toSlot="7"/></At>
    <At tick="2" unit="c"><ResetCooldown/></At>
    <At tick="2" unit="b"><Damage target="c" amount="1000"/></At>
    <At tick="3" unit="c"><MoveItem slot="7" toSlot="1"/></At>
    <At tick="3" unit="b"><Damage target="c" amount="1"/></At>
    <Expect tick="1" unit="c" that="cooldown(last_moment) == 104.95"/>
    <Expect tick="2" unit="c" that="health == 1000"/>
    <Expect tick="3" unit="c" that="health == 1125 and cooldown(last_moment) == 125"/>
  </Scenario>
</Riposte>
