<!-- Turns an enemy at once into a slow creature that can neither attack nor cast. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>

  <Skill id="toad_curse" state="Casting" aim="unit" range="600" cooldown="24/20/16/12s">
    <Target team="enemy"/>
    <Hit flags="Spell"><ApplyBuff buff="hex" duration="2/2.4/2.8/3.2s"/></Hit>
  </Skill>
</Riposte>
