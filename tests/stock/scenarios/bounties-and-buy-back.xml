<!-- A hero is worth 200 gold, and 50 more for each kill of its streak. Buying back costs 250 at level 1. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/bounties.xml"/>
  <Include path="../../../configs/stock/buy-back.xml"/>
  <State id="Idle"/>
  <UnitType id="hero" base="Idle" flags="Hero" buffs="gold_bounty_rule bounty_hunter_rule buy_back_rule" assistWindow="5s" respawn="1s">
    <Base attribute="goldBounty" value="{200 + 50 * killStreak}"/>
  </UnitType>
  <UnitType id="creep" base="Idle" buffs="gold_bounty_rule" corpse="0s"><Base attribute="goldBounty" value="30"/></UnitType>
  <UnitType id="wolf" base="Idle" buffs="bite"/>
  <Buff id="bite"><Every period="2t"><ForEach types="creep"><Damage amount="100"/></ForEach></Every></Buff>
  <Buff id="poison" kind="debuff"><Every period="3t"><Damage amount="100"/></Every></Buff>

  <Scenario id="a-streak-raises-the-bounty-until-death" ticks="13">
    <Unit id="a" type="hero" team="1"/><Unit id="helper" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/><Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="helper"><Damage amount="1" target="b"/></At>
    <At tick="0" unit="a"><Damage amount="100" target="b"/></At>
    <At tick="1" unit="c"><Damage amount="100" target="a"/></At>
    <Expect tick="0" unit="a" that="gold == 200 and helper.gold == 100 and killStreak == 1"/>
    <Expect tick="1" unit="c" that="gold == 250"/>
    <Expect tick="12" unit="a" that="alive and gold == 200 and goldBounty == 200"/>
  </Scenario>
  <Scenario id="a-summon-pays-its-owner-and-an-ally-nobody" ticks="5">
    <Unit id="a" type="hero" team="1"/><Unit id="own" type="creep" team="1"/><Unit id="theirs" type="creep" team="2"/>
    <At tick="0" unit="a"><Damage amount="100" target="own"/><Summon type="wolf"/></At>
    <Expect tick="0" unit="a" that="gold == 0"/>
    <Expect tick="4" unit="a" that="gold == 30 and killStreak == 0"/>
  </Scenario>
  <Scenario id="a-dead-killer-is-paid" ticks="5">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="poison" target="b"/><Damage amount="100"/></At>
    <Expect tick="4" unit="a" that="not alive and gold == 200"/>
  </Scenario>
  <Scenario id="buying-back" ticks="20">
    <Unit id="a" type="hero" x="-500" y="70"/><Unit id="creep" type="creep"/>
    <At tick="0" unit="a"><SetResource resource="gold" value="249"/><Issue order="buy_back"/><Teleport x="900" y="0"/></At>
    <At tick="0" unit="creep"><Issue order="buy_back"/></At>
    <At tick="1" unit="a"><Damage amount="100"/></At>
    <At tick="2" unit="a"><Issue order="buy_back"/></At>
    <At tick="3" unit="a"><SetResource resource="gold" value="600"/><Issue order="buy_back"/><Issue order="buy_back"/></At>
    <At tick="4" unit="a"><Teleport x="900" y="0"/></At>
    <At tick="15" unit="a"><Damage amount="100"/></At>
    <At tick="16" unit="a"><Issue order="buy_back"/></At>
    <Expect tick="0" unit="a" event="orderRefused" by="isDead"/>
    <Expect tick="0" unit="creep" event="orderRefused" by="mayBuyBack"/>
    <Expect tick="2" unit="a" event="orderRefused" by="enoughGold" that="gold == 249"/>
    <Expect tick="3" unit="a" that="alive and health == 100 and gold == 350 and x == -500 and y == 70"/>
    <Expect tick="4..14" unit="a" that="x == 900"/>
    <Expect tick="16" unit="a" event="orderRefused" by="notRecently" that="not alive and gold == 350"/>
  </Scenario>
</Riposte>
