<!-- An item: returns a part of the damage taken, counted before reductions, and far more while it is active. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="thorn_mail" aim="none" refusedBy="NoItem" cooldown="25s" passive="thorn_mail" stealable="false">
    <ApplyBuff buff="thorn_mail_active"/>
  </Skill>

  <Buff id="thorn_mail" dispel="none">
    <OnDamage when="incoming" if="enemy(other) and amount > 0">
      <Damage amount="{10 + amount * (stacks(thorn_mail_active) > 0 ? 0.15 + 0.85 : 0.15)}" type="physical" target="other"/>
    </OnDamage>
  </Buff>
  <Buff id="thorn_mail_active" duration="5.5s" dispel="none"/>
</Riposte>
