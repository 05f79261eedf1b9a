<Riposte format="2" tickRate="30">
  <Include path="../shop.xml"/>
  <UnitType id="wearer" base="Idle" flags="Hero" itemSlots="6">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="500"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>

  <Scenario id="copies-add-up-and-boots-do-not" ticks="1">
    <Unit id="a" type="wearer" items="short_sword*2 worn_boots battle_greaves"/>
    <Expect tick="0" unit="a" that="attackDamage == 2 * short_sword.damage and moveSpeed == 300 + battle_greaves.speed"/>
    <Expect tick="0" unit="a" that="priceLeft(crimson_reaver) == fullPrice(crimson_reaver) - fullPrice(short_sword)"/>
  </Scenario>
  <Scenario id="draughts-and-the-rod-restore" ticks="302">
    <Unit id="a" type="wearer" team="1" items="healing_draught*2 mana_draught"/>
    <Unit id="b" type="wearer" team="1" items="trophy_rod"/><Unit id="foe" type="wearer" team="2"/>
    <At tick="0" unit="a"><Damage amount="500"/><SetResource resource="mana" value="0"/></At>
    <At tick="0" unit="a"><Cast skill="healing_draught"/><Cast skill="mana_draught"/></At>
    <At tick="0" unit="b"><Damage amount="500"/><Damage target="foe" amount="1000"/></At>
    <At tick="1" unit="b"><AddUses item="trophy_rod" amount="2"/><Cast skill="trophy_rod"/></At>
    <Expect tick="1" unit="b" that="health == 500 + 3 * trophy_rod.strength and uses(trophy_rod) == 0"/>
    <Expect tick="301" unit="a" that="health == 500 + healing_draught.strength * healing_draught.lasts and items(healing_draught) == 1"/>
    <Expect tick="301" unit="a" that="mana == mana_draught.strength * mana_draught.lasts"/>
  </Scenario>
  <Scenario id="an-attack-leeches-slows-finishes-and-is-returned" ticks="2">
    <Unit id="a" type="wearer" team="1" items="thirsting_edge frost_maul headsman_axe*2"/>
    <Unit id="b" type="wearer" team="2" items="bramble_plate"/>
    <At tick="0" unit="a"><SetResource resource="health" value="500"/><SetResource target="b" resource="health" value="400"/></At>
    <At tick="1" unit="a"><Hit target="b" attack="true"><Damage amount="160" type="pure"/></Hit></At>
    <Expect tick="1" unit="b" has="Slow" that="health == 200 and a.health == 500 + 20 - 50"/>
  </Scenario>
  <Scenario id="actives-protect" ticks="4">
    <Unit id="a" type="wearer" team="1" items="dawn_bulwark cleansing_sash pausing_glass quickening_orb"/>
    <Unit id="b" type="wearer" team="1" x="500" items="sage_sandals phase_dagger"/>
    <At tick="0" unit="a"><SetResource resource="mana" value="0"/><Cast skill="dawn_bulwark"/></At>
    <At tick="1" unit="b"><Cast skill="sage_sandals"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="stun"/><Cast skill="cleansing_sash"/></At>
    <At tick="3" unit="a"><Cast skill="pausing_glass"/></At>
    <At tick="3" unit="b"><Cast skill="phase_dagger" x="5000"/></At>
    <Expect tick="0" unit="a" that="b.shield == dawn_bulwark.strength and cooldown(dawn_bulwark) == 48"/>
    <Expect tick="2" unit="a" lacks="Stun" that="mana == sage_sandals.strength"/>
    <Expect tick="3" unit="a" has="Stasis" that="b.x == 1200"/>
  </Scenario>
  <Scenario id="the-feather-saves-once" ticks="62">
    <Unit id="a" type="wearer" items="phoenix_feather*2"/><Unit id="b" type="wearer" items="giant_heart archmage_crown"/>
    <At tick="0" unit="b"><Damage target="a" amount="9000"/></At>
    <At tick="1" unit="b"><Damage target="a" amount="100"/><SetResource resource="health" value="100"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="9000"/></At>
    <Expect tick="1" unit="a" that="health == 451 - 135"/>
    <Expect tick="2" unit="a" that="not alive and items(phoenix_feather) == 2"/>
    <Expect tick="61" unit="b" that="health == 136"/>
  </Scenario>
</Riposte>
