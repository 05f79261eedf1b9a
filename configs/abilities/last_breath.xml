<!-- An ally cannot die for a time. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>

  <Skill id="last_breath" state="Casting" aim="unit" needsTarget="true" range="700" cooldown="30/26/22/18s">
    <Target team="ally"/>
    <Sequence><Wait time="0.3s"/><Commit/><ApplyBuff buff="last_breath"/></Sequence>
  </Skill>

  <Buff id="last_breath" duration="4/4.5/5/5.5s" dispel="none"><OnLethal/></Buff>
</Riposte>
