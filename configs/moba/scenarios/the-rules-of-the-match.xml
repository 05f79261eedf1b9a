<!-- Shopping, towers, monsters and what bots know. -->
<Riposte format="2" tickRate="30">
  <Include path="../roster.xml"/>
  <Include path="../map.xml"/>

  <Scenario id="the-shop-is-at-the-fountain" ticks="24">
    <Unit id="fountain" type="fountain" team="1" x="-6000"/>
    <Unit id="near" type="brack" team="1" x="-5900"/>
    <Unit id="far" type="nerys" team="1"/>
    <At tick="21" unit="near"><Issue order="buy" what="worn_boots"/></At>
    <At tick="21" unit="far"><Issue order="buy" what="worn_boots"/><Damage amount="9999"/></At>
    <At tick="23" unit="far"><Issue order="buy" what="worn_boots"/></At>
    <Expect tick="21" unit="near" that="items(worn_boots) == 1 and gold == 500 - fullPrice(worn_boots)"/>
    <Expect tick="21" unit="far" event="orderRefused" by="atShop"/>
    <Expect tick="23" unit="far" that="not alive and items(worn_boots) == 1"/>
  </Scenario>

  <Scenario id="a-tower-defends-its-heroes" ticks="110">
    <Unit id="tower" type="tower" team="1" x="-1400"/>
    <Unit id="friend" type="brack" team="1" x="-1200" y="200"/>
    <Unit id="diver" type="isaude" team="2" x="-800" y="200"/>
    <Unit id="creep" type="champion" team="2" x="-900" y="-200"/>
    <At tick="0" unit="creep"><ApplyBuff buff="stun" duration="9s"/></At>
    <At tick="20" unit="diver"><Damage amount="1" target="friend"/></At>
    <At tick="45" unit="diver"><Move x="0" y="200"/></At>
    <Expect tick="15..19" unit="tower" that="attackTarget == creep"/>
    <Expect tick="22..45" unit="tower" that="attackTarget == diver"/>
    <Expect tick="109" unit="tower" that="attackTarget == creep"/>
  </Scenario>

  <Scenario id="an-inner-tower-pays-the-team-and-brings-champions" ticks="4">
    <Unit id="tower" type="inner_tower" team="2" x="4200" y="1850"/>
    <Unit id="top" type="gate" team="1" x="-4750" y="800"/>
    <Unit id="middle" type="gate" team="1" x="-4550"/>
    <Unit id="a" type="brack" team="1" x="-5900"/>
    <At tick="0" unit="tower"><SetResource resource="health" value="0"/></At>
    <At tick="2" unit="a"><ForEach types="gate" includeUntargetable="true"><ApplyBuff buff="mustering"/></ForEach></At>
    <Expect tick="3" unit="a" that="gold == 650 and top.summons(champion) == 1 and middle.summons(champion) == 0"/>
  </Scenario>

  <Scenario id="a-camp-fights-back-and-goes-home" ticks="1260">
    <Unit id="den" type="wolf_den" team="3" x="-3000" y="1300"/>
    <Unit id="a" type="brack" team="1" x="-2600" y="1300" level="15"/>
    <At tick="910" unit="a"><Damage amount="50" target="den.lastSummon(wolf)"/></At>
    <At tick="960" unit="a"><Move x="0" y="1300"/></At>
    <Expect tick="909" unit="a" that="den.summons(wolf) == 3 and health == maxHealth"/>
    <Expect tick="959" unit="a" that="health &lt; maxHealth and den.lastSummon(wolf).attackTarget == a"/>
    <Expect tick="1259" unit="den" that="distance(lastSummon(wolf)) &lt; 150 and lastSummon(wolf).health == lastSummon(wolf).maxHealth"/>
  </Scenario>

  <Scenario id="a-bot-does-not-see-into-brush" ticks="60">
    <Unit id="bot" type="vesper_bot" team="1" x="-200"/>
    <Unit id="lurker" type="brack" team="2" y="550"/>
    <At tick="30" unit="lurker"><Teleport x="0" y="300"/></At>
    <Expect tick="0..29" unit="bot" that="not foe"/>
    <Expect tick="45" unit="bot" that="foe == lurker"/>
  </Scenario>

  <Scenario id="a-bot-learns-and-shops-with-orders" ticks="300">
    <Unit id="fountain" type="fountain" team="1" x="-6000"/>
    <Unit id="bot" type="sirocco_bot" team="1" x="-5900" level="12"/>
    <At tick="0" unit="bot"><SetResource resource="gold" value="3600"/></At>
    <Expect tick="0..299" unit="bot" event="orderIssued" what="learn" count="12"/>
    <Expect tick="0..299" unit="bot" event="orderRefused" count="0"/>
    <Expect tick="299" unit="bot" that="skillLevel(sky_sever) == 2 and talentsChosen == 2 and items(battle_greaves) and items(crimson_reaver)"/>
  </Scenario>
</Riposte>
