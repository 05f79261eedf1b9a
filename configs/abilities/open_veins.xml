<!-- Wounds an enemy through immunity, so that it bleeds for every step, however it is moved. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="open_veins" state="Casting" aim="unit" needsTarget="true" range="800" cooldown="75/70/65s">
    <Target team="enemy"/>
    <Sequence>
      <Wait time="0.4s"/>
      <Commit/>
      <Hit flags="Spell">
        <Damage amount="{0.1 * target.health}" type="pure" pierce="1"/>
        <ApplyBuff buff="open_veins"/>
      </Hit>
    </Sequence>
  </Skill>

  <Buff id="open_veins" kind="debuff" duration="9/10/11s" pierce="1" dispel="none">
    <On signal="moved"><Damage amount="{amount * byLevel(0.35, 0.45, 0.55)}" type="pure" pierce="1"/></On>
  </Buff>
</Riposte>
