<!-- A skill point for each level, and the order that spends one. See docs/stock.md. -->
<Riposte format="2">
  <Include path="summoned.xml"/>
  <Flags>Ultimate Talent1 Talent2 Talent3 Talent4</Flags>

  <Resource id="skillPointsSpent" persist="true"/>
  <Attribute id="skillPoints" default="{level - skillPointsSpent}"/>
  <!-- Points go only to the skills in the first slots, and so not to one that is stolen or lent. -->
  <Attribute id="learnableSlots" default="4"/>

  <Order id="learn" takes="skill" whileDead="true">
    <Require id="learnable" if="0 &lt; slotOf(what) &lt;= learnableSlots and not summoned and
        not (hasLabel(what, Talent1) or hasLabel(what, Talent2) or hasLabel(what, Talent3) or hasLabel(what, Talent4))"/>
    <Require id="belowMaximum" if="skillLevel(what) &lt; (hasLabel(what, Ultimate) ? 3 : 4)"/>
    <Require id="enoughPoints" if="skillPoints >= 1"/>
    <Require id="highEnough" if="level >= (hasLabel(what, Ultimate) ? 6 + 5 * skillLevel(what) : 1 + 2 * skillLevel(what))"/>
    <AddResource resource="skillPointsSpent" amount="1"/>
    <SetSkillLevel skill="{what}" level="{skillLevel(what) + 1}"/>
    <Text lang="en" name="Learn" learnable="That skill takes no points" belowMaximum="Already at its highest level"
          enoughPoints="No skill points" highEnough="Your level is too low"/>
    <Text lang="zh" name="学习" learnable="该技能无法加点" belowMaximum="已达最高等级" enoughPoints="没有技能点" highEnough="英雄等级不足"/>
  </Order>
</Riposte>
