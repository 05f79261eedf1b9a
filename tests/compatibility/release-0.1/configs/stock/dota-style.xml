<!-- Purge and immunity in the manner of Dota: two strengths of dispel, and an immunity under which debuffs lie dormant. -->
<Riposte format="1">
  <Include path="control.xml"/>

  <Effects id="basic_dispel"><Purge/></Effects>
  <Effects id="strong_dispel"><Purge strength="strong"/></Effects>
  <Effects id="offensive_dispel"><Purge kind="buff"/></Effects>

  <!-- A debuff with pierce="1" works through it. -->
  <Buff id="debuff_immunity" state="Immune" duration="5s" dispel="none"><Immunity mode="dormant"/></Buff>
</Riposte>
