<!-- An item: a basic purge, then debuff immunity and magic resistance. A silence does not stop it.
     Pure and reflected damage from others is stopped too, unless it pierces. -->
<Riposte format="1">
  <Include path="../stock/dota-style.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="titan_sceptre" aim="none" refusedBy="NoItem" cooldown="95s" stealable="false">
    <Sequence><Run effects="basic_dispel"/><ApplyBuff buff="titan_sceptre"/></Sequence>
  </Skill>

  <Buff id="titan_sceptre" extends="debuff_immunity" duration="9/8/7s">
    <Modifier attribute="magicResist" add="0.6"/>
    <OnDamage when="incoming" level="1" if="other != self and (what == pure or isReflected())" amount="0"/>
  </Buff>
</Riposte>
