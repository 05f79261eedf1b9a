<!-- Gold for kills and assists. See docs/stock.md. -->
<Riposte format="2">
  <Include path="gold.xml"/>
  <Include path="summoned.xml"/>
  <Flags>Hero</Flags>

  <Attribute id="goldBounty"/>
  <Attribute id="assistBounty" default="{goldBounty / 2}"/>
  <!-- Heroes killed since it last came to life. A formula for goldBounty can read it. -->
  <Resource id="killStreak"/>
  <!-- Set at a death, for those who assisted. They hear of it after the victim has lost its buffs. -->
  <Resource id="assistGoldOwed" persist="true"/>
  <Resource id="paidKiller" persist="true"/>

  <!-- For whoever is worth gold. A summon's kill pays its owner, and an ally's pays nobody. -->
  <Buff id="gold_bounty_rule" hidden="true">
    <On signal="death" if="not (has(Hero) and summoned)">
      <SetResource resource="paidKiller" value="{other.owner.has(Hero) ? other.owner : other}"/>
      <SetResource resource="assistGoldOwed" value="{assistBounty}"/>
      <If test="unit(paidKiller).has(Hero) and enemy(other)"><Run effects="pay_killer" amount="{goldBounty}"/></If>
    </On>
  </Buff>
  <Effects id="pay_killer">
    <AddResource resource="gold" amount="{amount}" target="paidKiller"/>
    <If test="has(Hero) and unit(paidKiller).alive"><AddResource resource="killStreak" amount="1" target="paidKiller"/></If>
  </Effects>

  <!-- For heroes. An assist needs an assistWindow and gold_bounty_rule on the victim's type. -->
  <Buff id="bounty_hunter_rule" persist="true" hidden="true">
    <On signal="assist" if="unit(other.paidKiller) != self"><AddResource resource="gold" amount="{other.assistGoldOwed}"/></On>
  </Buff>
</Riposte>
