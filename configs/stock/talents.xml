<!-- Talents: passive skills in up to four tiers, of which a hero chooses one each. See docs/stock.md. -->
<Riposte format="2">
  <Include path="summoned.xml"/>
  <Flags>Talent1 Talent2 Talent3 Talent4</Flags>

  <Resource id="talentsChosen" persist="true"/>
  <Attribute id="nextTalentLevel" default="{10 + 5 * talentsChosen}"/>

  <!-- Extend these two for each talent, and give the skill its tier as a flag and the buff as its passive. -->
  <Skill id="talent" level="0" passive="talent" stealable="false"/>
  <Buff id="talent" persist="true" dispel="none" hidden="true"/>

  <Order id="choose_talent" takes="skill" flags="Talent1 Talent2 Talent3 Talent4" whileDead="true">
    <Require id="ownTalent" if="slotOf(what) and not summoned"/>
    <Require id="nextTier" if="talentsChosen == (hasLabel(what, Talent1) ? 0 : hasLabel(what, Talent2) ? 1 : hasLabel(what, Talent3) ? 2 : 3)"/>
    <Require id="highEnough" if="level >= nextTalentLevel"/>
    <AddResource resource="talentsChosen" amount="1"/>
    <SetSkillLevel skill="{what}" level="1"/>
    <Text lang="en" name="Choose talent" ownTalent="Not one of your talents" nextTier="Choose one talent from each tier, in order"
          highEnough="Needs level {nextTalentLevel}"/>
    <Text lang="zh" name="选择天赋" ownTalent="这不是你的天赋" nextTier="请按顺序在每层选择一个天赋" highEnough="需要{nextTalentLevel}级"/>
  </Order>
</Riposte>
