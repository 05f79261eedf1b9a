<!-- Experience, which nearby enemies share when a unit dies, and the levels that it buys. See docs/stock.md. -->
<Riposte format="2">
  <Include path="summoned.xml"/>
  <Flags>Hero</Flags>
  <Signals>experienceGained</Signals>

  <!-- What a hero has towards its next level. -->
  <Resource id="experience" persist="true"/>
  <Attribute id="experienceNeeded" default="{180 + 100 * level}" min="1"/>
  <Attribute id="maxLevel" default="18"/>

  <Attribute id="experienceBounty"/>
  <Attribute id="experienceRadius" default="1200"/>

  <!-- For whoever gains levels. Any effect can give experience by raising the signal, on the dead too. -->
  <Buff id="levelling_rule" persist="true" hidden="true">
    <On signal="experienceGained" if="self.level &lt; maxLevel">
      <AddResource resource="experience" amount="{amount}"/>
      <If test="experience >= experienceNeeded"><Run effects="spend_experience"/></If>
    </On>
  </Buff>
  <!-- A chain of effects may nest only so deep, so each round takes four levels. One gain can give about fifty. -->
  <Effects id="spend_experience">
    <Run effects="level_up"/><Run effects="level_up"/><Run effects="level_up"/><Run effects="level_up"/>
    <If test="experience >= experienceNeeded"><Run effects="spend_experience"/></If>
  </Effects>
  <Effects id="level_up">
    <If test="experience >= experienceNeeded">
      <AddResource resource="experience" amount="{-experienceNeeded}"/>
      <SetLevel level="{self.level + 1}"/>
      <If test="self.level >= maxLevel"><SetResource resource="experience" value="0"/></If>
    </If>
  </Effects>

  <!-- For whoever is worth experience. The living enemy heroes nearby get equal shares, seen or not. -->
  <Buff id="experience_bounty_rule" hidden="true">
    <Var id="sharers"/>
    <On signal="death" if="not (has(Hero) and summoned)">
      <ForEach at="self" radius="{experienceRadius}" team="enemy" has="Hero" includeUntargetable="true" where="not target.summoned">
        <Script code="sharers += 1"/>
      </ForEach>
      <Run effects="share_experience" amount="{experienceBounty / sharers}"/>
    </On>
  </Buff>
  <!-- The share comes as `amount`, since the victim has lost its buffs by the time that a signal lands. -->
  <Effects id="share_experience">
    <ForEach at="self" radius="{experienceRadius}" team="enemy" has="Hero" includeUntargetable="true" where="not target.summoned">
      <Signal signal="experienceGained" amount="{amount}"/>
    </ForEach>
  </Effects>
</Riposte>
