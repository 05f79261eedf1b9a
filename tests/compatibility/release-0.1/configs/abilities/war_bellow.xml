<!-- Makes nearby enemies attack the caster, through immunity, and armours the caster meanwhile. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="war_bellow" state="Casting" aim="none" cooldown="18/16/14/12s">
    <Sequence>
      <Wait time="0.3s"/>
      <Commit/>
      <ApplyBuff buff="war_bellow_armour"/>
      <ForEach radius="315" team="enemy"><ApplyBuff buff="war_bellow_taunt"/></ForEach>
    </Sequence>
  </Skill>

  <Buff id="war_bellow_taunt" extends="taunt" duration="2.1/2.4/2.7/3s" pierce="1" dispel="none"/>
  <Buff id="war_bellow_armour" duration="2.1/2.4/2.7/3s" dispel="none">
    <Modifier attribute="armour" add="12/13/14/15"/>
  </Buff>
</Riposte>
