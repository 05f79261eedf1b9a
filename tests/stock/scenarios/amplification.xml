<!-- The dealer's amplifications multiply, before mitigation; the victim's comes after it, and before shields. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/amplification.xml"/>
  <Include path="../../../configs/stock/control.xml"/>
  <Include path="../../../configs/stock/damage.xml"/>
  <Buff id="exposed" kind="debuff">
    <Modifier attribute="damageTakenAmp" add="0.25"/><Modifier attribute="healingTakenAmp" add="-0.4"/>
  </Buff>
  <Buff id="barrier"><Shield amount="50"/></Buff>
  <Buff id="barbs"><On signal="damageTaken"><Damage target="other" amount="10"/></On></Buff>
  <Buff id="venom" kind="debuff" duration="2s"><Every period="1s"><Damage amount="100"/></Every></Buff>
  <UnitType id="hero" base="Idle" buffs="amplification_rule">
    <Base attribute="maxHealth" value="1000"/><Base attribute="magicResist" value="0.2"/>
  </UnitType>
  <UnitType id="mage" extends="hero"><Base attribute="spellAmp" value="0.5"/><Base attribute="damageAmp" value="0.1"/></UnitType>

  <Scenario id="what-is-amplified" ticks="6">
    <Unit id="a" type="mage" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="1" unit="a"><Damage target="b" amount="100" type="magical"/></At>
    <Expect tick="1" unit="b" that="health == 1000 - 100 * 1.1 * 1.5 * 0.8"/>
    <At tick="2" unit="a"><Hit target="b" attack="true"><Damage amount="100"/></Hit></At>
    <Expect tick="2" unit="b" that="health == 868 - 110"/>
    <At tick="3" unit="a"><Damage target="b" amount="100" flags="Unamplified"/><Damage target="self" amount="100"/></At>
    <Expect tick="3" unit="b" that="health == 658 and a.health == 900"/>
    <At tick="4" unit="a"><ApplyBuff buff="barbs"/></At>
    <At tick="5" unit="b"><Damage target="a" amount="1"/></At>
    <Expect tick="5" unit="b" that="health == 648"/>
  </Scenario>
  <Scenario id="the-victims-side" ticks="4">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" buffs="exposed barrier"/>
    <At tick="1" unit="a"><Damage target="b" amount="200" type="magical"/></At>
    <Expect tick="1" unit="b" that="health == 1000 - (200 * 0.8 * 1.25 - 50)"/>
    <At tick="2" unit="b"><Heal amount="100"/><ApplyBuff buff="invulnerable"/></At>
    <At tick="3" unit="a"><Damage target="b" amount="200"/></At>
    <Expect tick="2..3" unit="b" that="health == 910"/>
  </Scenario>
  <Scenario id="once-while-dead-and-once-after-a-revival" ticks="21">
    <Unit id="a" type="mage" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="venom"/></At>
    <At tick="1" unit="b"><Damage target="a" amount="1000"/></At>
    <Expect tick="10" unit="b" that="health == 835 and not a.alive"/>
    <At tick="12" unit="b"><Revive target="a"/></At>
    <Expect tick="20" unit="b" that="health == 670 and a.alive"/>
  </Scenario>
</Riposte>
