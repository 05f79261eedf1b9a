<!-- A passive: each attack on one target deals more than the last. -->
<Riposte format="1">
  <Include path="../stock/damage.xml"/>

  <Skill id="rending_claws" passive="rending_claws"/>

  <!-- The hit's own stack counts, so the first attack already has a bonus. -->
  <Buff id="rending_claws" dispel="none">
    <On signal="hit" attacks="only">
      <Damage amount="{byLevel(12, 20, 28, 36) * (other.ownStacks(rent) + 1)}" type="physical" target="other"/>
      <ApplyBuff buff="rent" target="other"/>
    </On>
  </Buff>
  <Buff id="rent" kind="debuff" duration="8/12/16/20s" stacking="stack" perSource="true" pierce="1" dispel="none"/>
</Riposte>
