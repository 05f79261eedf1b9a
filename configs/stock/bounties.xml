<!-- Gold for kills and assists. See docs/stock.md. -->
<Riposte format="2">
  <Include path="gold.xml"/>
  <Flags>Hero</Flags>

  <Attribute id="goldBounty"/>
  <Attribute id="assistBounty" default="{goldBounty / 2}"/>
  <!-- Heroes killed since it last came to life. A formula for goldBounty can read it. -->
  <Resource id="killStreak"/>

  <!-- For whoever is worth gold. A summon's kill pays its owner, and an ally's pays nobody. -->
  <Buff id="gold_bounty_rule" hidden="true">
    <On signal="death" if="enemy(other)">
      <If test="other.owner.has(Hero)">
        <AddResource resource="gold" amount="{goldBounty}" target="other.owner"/>
        <Else><If test="other.has(Hero)"><AddResource resource="gold" amount="{goldBounty}" target="other"/></If></Else>
      </If>
    </On>
  </Buff>

  <!-- For heroes. An assist needs an assistWindow on the victim's type. -->
  <Buff id="bounty_hunter_rule" persist="true" hidden="true">
    <On signal="kill" if="alive and other.has(Hero) and enemy(other)"><AddResource resource="killStreak" amount="1"/></On>
    <On signal="assist"><AddResource resource="gold" amount="{other.assistBounty}"/></On>
  </Buff>
</Riposte>
