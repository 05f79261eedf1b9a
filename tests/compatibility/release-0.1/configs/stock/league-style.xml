<!-- Purge and immunity in the manner of League of Legends: a floor under tenacity, cleanses that take only control,
     and protections that refuse what arrives. -->
<Riposte format="1">
  <Include path="control.xml"/>

  <Tenacity floor="0.3s"/>

  <!-- Leaves knock-ups, suppression and stasis, and debuffs that are not control. -->
  <Effects id="cleanse"><Purge flags="Control" strength="strong"/></Effects>
  <Effects id="greater_cleanse"><Run effects="cleanse"/><RemoveState flags="Suppression"/></Effects>

  <Buff id="control_immunity" state="Immune" duration="5s" dispel="none"><Immunity flags="Control"/></Buff>
  <!-- Stops the whole of one Hit that has the label Spell. -->
  <Buff id="spell_shield" duration="5s" dispel="none"><Block flags="Spell" charges="1"/></Buff>
</Riposte>
