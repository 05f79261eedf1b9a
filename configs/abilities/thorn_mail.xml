<!-- An item: returns a part of each attack, and while it is active most of any damage. What it returns is counted
     before reductions, and keeps its type. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="thorn_mail" aim="none" refusedBy="NoItem" cooldown="25s" passive="thorn_mail" stealable="false">
    <ApplyBuff buff="thorn_mail_active"/>
  </Skill>

  <Buff id="thorn_mail" dispel="none">
    <OnDamage when="incoming" attacks="only" if="enemy(other) and amount > 0">
      <Damage amount="{10 + 0.15 * amount}" type="{what}" target="other"/>
    </OnDamage>
  </Buff>
  <Buff id="thorn_mail_active" duration="5.5s" dispel="none">
    <OnDamage when="incoming" if="enemy(other) and amount > 0">
      <Damage amount="{0.85 * amount}" type="{what}" target="other"/>
    </OnDamage>
  </Buff>
</Riposte>
