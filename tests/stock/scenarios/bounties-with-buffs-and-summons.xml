<!-- Where bounties meet buffs, summons, illusions and revival. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/bounties.xml"/>
  <Include path="../../../configs/stock/experience.xml"/>
  <Include path="../../../configs/stock/shop.xml"/>
  <Include path="../../../configs/stock/skill-points.xml"/>
  <Include path="../../../configs/stock/talents.xml"/>
  <Buff id="marked"><Modifier attribute="goldBounty" add="100"/><Modifier attribute="experienceBounty" add="20"/></Buff>
  <Buff id="second_life"><On signal="death"><Revive/></On></Buff>
  <Buff id="charm"><ChangeTeam team="3" owner="source"/></Buff>
  <Item id="ring" price="10"/>
  <Skill id="hardy" extends="talent" flags="Talent1"/>
  <UnitType id="wolf" base="Idle"/>
  <UnitType id="hero" base="Idle" flags="Hero" assistWindow="5s" skills="hardy" itemSlots="1"
            buffs="gold_bounty_rule bounty_hunter_rule experience_bounty_rule levelling_rule">
    <Base attribute="goldBounty" value="{200 + 100 * killStreak}"/><Base attribute="experienceBounty" value="100"/>
  </UnitType>
  <Buff id="bite"><OnApplied><ForEach team="enemy"><Damage amount="500" credit="self"/></ForEach></OnApplied></Buff>

  <Scenario id="read-with-the-victims-buffs" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="helper" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" buffs="marked second_life"/>
    <At tick="0" unit="helper"><Damage target="b" amount="1"/><SetResource target="b" resource="killStreak" value="1"/></At>
    <At tick="1" unit="a"><Damage target="b" amount="500"/></At>
    <Expect tick="2" unit="a" that="gold == 400 and helper.gold == 200 and experience == 60 and b.alive"/>
  </Scenario>
  <Scenario id="a-summons-kill-pays-once" ticks="4">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Damage target="b" amount="1"/><Summon type="wolf"/></At>
    <At tick="2" unit="a"><ApplyBuff target="lastSummon(wolf)" buff="bite"/></At>
    <Expect tick="3" unit="a" that="gold == 200 and killStreak == 1"/>
  </Scenario>
  <Scenario id="an-illusion-is-no-hero" ticks="6">
    <Unit id="a" type="hero" team="1" level="10" items="ring"/><Unit id="b" type="hero" team="2"/><Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><Summon copyOf="self"/></At>
    <At tick="1" unit="a"><Issue unit="lastSummon(hero)" order="choose_talent" what="hardy"/><Damage target="c" amount="500"/></At>
    <At tick="2" unit="a"><TakeItem target="lastSummon(hero)" item="ring"/><Issue order="hand_over" what="ring" target="lastSummon(hero)"/></At>
    <Expect tick="2" unit="a" event="orderRefused" reason="badTarget" that="experience == 100 and lastSummon(hero).skillLevel(hardy) == 0"/>
    <At tick="4" unit="b"><Damage target="a.lastSummon(hero)" amount="500"/></At>
    <Expect tick="5" unit="b" that="gold == 0 and experience == 0 and killStreak == 0"/>
  </Scenario>
  <Scenario id="a-charmed-hero-is-still-one" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff target="b" buff="charm"/></At><At tick="1" unit="a"><Damage target="b" amount="500"/></At>
    <Expect tick="2" unit="a" that="gold == 200"/>
  </Scenario>
  <Scenario id="no-skill-point-buys-a-talent" ticks="1">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Issue order="learn" what="hardy"/></At>
    <Expect tick="0" unit="a" event="orderRefused" by="learnable"/>
  </Scenario>
</Riposte>
