<!-- Roots and disarms an enemy, and freezes it for 100 a second, or 400 if it is a creep. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="rime_shackle" state="Casting" aim="unit" needsTarget="true" range="600" cooldown="9/8/7/6s">
    <Target team="enemy"/>
    <Sequence><Wait time="0.3s"/><Commit/><Hit flags="Spell"><ApplyBuff buff="rime_shackle"/></Hit></Sequence>
  </Skill>

  <State id="Shackled" extends="Restricted" flags="Control Root Disarm NoMove NoAttack"/>
  <Buff id="rime_shackle" extends="control" state="Shackled" duration="1.5/2/2.5/3s">
    <Every period="0.25s"><Damage amount="{has(Creep) ? 100 : 25}" type="magical"/></Every>
  </Buff>
</Riposte>
