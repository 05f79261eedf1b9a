<!-- Attacks miss by the victim's evasion and the attacker's blindness, unless they are accurate. Spells never do. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Include path="../../../configs/stock/evasion.xml"/>
  <Buff id="blur" stacking="stack"><Modifier attribute="evasion" add="0.5"/></Buff>
  <Buff id="keen"><Modifier attribute="accuracy" add="0.5"/></Buff>
  <Buff id="parry"><Block attacks="only" charges="1"/></Buff>
  <Buff id="flurry"><Every period="1t"><Hit target="nearestEnemy(900)" attack="true"><Damage amount="1"/></Hit></Every></Buff>
  <Effects id="strike"><Hit target="nearestEnemy(900)" attack="true"><Damage amount="10"/></Hit></Effects>
  <Projectile id="arrow" speed="1000" homing="true"><OnHit><Damage amount="10"/></OnHit></Projectile>
  <Weapon id="bow" cycle="9s" range="900"><Shot projectile="arrow"/></Weapon>
  <UnitType id="hero" base="Idle" buffs="evasion_rule" weapons="bow"><Base attribute="maxHealth" value="1000"/></UnitType>
  <UnitType id="ghost" extends="hero"><Base attribute="evasion" value="1"/></UnitType>

  <Scenario id="true-strike-and-spells-land" ticks="5">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="ghost" team="2" buffs="parry"/>
    <At tick="1" unit="a"><Run effects="strike"/><Hit target="b" flags="Spell"><Damage amount="100"/></Hit></At>
    <Expect tick="1" unit="b" event="hitBlocked" reason="dodged" that="health == 900 and stacks(parry) == 1"/>
    <At tick="2" unit="a"><ApplyBuff buff="true_strike"/><ApplyBuff buff="blind"/><RemoveBuff target="b" buff="parry"/></At>
    <At tick="3" unit="a"><Run effects="strike"/></At>
    <Expect tick="3" unit="b" that="health == 890"/>
  </Scenario>
  <Scenario id="a-piercing-attack-lands" ticks="1">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="ghost" team="2"/>
    <At tick="0" unit="a"><Hit target="b" attack="true" pierce="1"><Damage amount="10"/></Hit></At>
    <Expect tick="0" unit="b" that="health == 990"/>
  </Scenario>
  <Scenario id="blindness-yields-to-immunity" ticks="6">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><ApplyBuff target="a" buff="blind" amount="40"/><ApplyBuff target="a" buff="blind" amount="30"/></At>
    <Expect tick="0" unit="a" that="missChance == 0.4"/>
    <At tick="1" unit="b"><ApplyBuff target="a" buff="blind"/></At>
    <At tick="2" unit="a"><Run effects="strike"/></At>
    <At tick="3" unit="a"><ApplyBuff buff="debuff_immunity"/></At>
    <Expect tick="3" unit="b" that="health == 1000"/>
    <At tick="4" unit="a"><Run effects="strike"/></At>
    <Expect tick="4" unit="b" that="health == 990"/>
  </Scenario>
  <!-- (1 - 0.25 * 0.5) * 0.5 of 400 attacks is 175 misses, with a standard deviation of 10. -->
  <Scenario id="the-chances-multiply" ticks="401">
    <Unit id="a" type="hero" team="1" buffs="keen flurry"/><Unit id="b" type="hero" team="2" buffs="blur*2"/>
    <At tick="0" unit="b"><ApplyBuff target="a" buff="blind" amount="50" duration="60s"/></At>
    <Expect tick="1" unit="b" that="evasion == 0.75"/>
    <Expect tick="1..400" unit="b" event="hitBlocked" count="155..195"/>
  </Scenario>
  <Scenario id="evasion-is-back-after-a-revival" ticks="5">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="ghost" team="2"/>
    <At tick="0" unit="a"><Damage target="b" amount="1000"/></At>
    <At tick="2" unit="a"><Revive target="b"/></At>
    <At tick="4" unit="a"><Run effects="strike"/></At>
    <Expect tick="4" unit="b" event="hitBlocked" that="health == 1000"/>
  </Scenario>
  <Scenario id="accuracy-is-read-on-impact" ticks="9">
    <Unit id="a" type="hero" team="1" buffs="true_strike"/><Unit id="b" type="ghost" team="2" x="500"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="2" unit="a"><RemoveBuff buff="true_strike"/></At>
    <Expect tick="0..8" unit="b" event="hitBlocked" count="1" that="health == 1000"/>
  </Scenario>
</Riposte>
