<!-- A channel that holds an enemy through immunity, and drains its health and mana. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="night_grasp" state="Channelling" aim="unit" needsTarget="true" range="625" cooldown="120/110/100s">
    <Target team="enemy"/>
    <Sequence>
      <Wait time="0.2s"/>
      <Commit/>
      <WithBuff buff="night_grasp" required="true"><Wait time="4.75/5.25/5.75s"/></WithBuff>
    </Sequence>
  </Skill>

  <!-- It has no duration of its own: the channel holds it. Each pulse is half a second's worth. -->
  <Buff id="night_grasp" extends="stun" duration="" tenacity="false" pierce="1">
    <Every period="0.5s">
      <Damage amount="{byLevel(70, 110, 150) / 2}" type="pure" pierce="1"/>
      <AddResource resource="mana" amount="{min(mana, 0.025 * maxMana)}" target="source"/>
      <AddResource resource="mana" amount="{-0.025 * maxMana}"/>
    </Every>
  </Buff>
</Riposte>
