<!-- Frees an ally with a strong purge, and gives it a shield that bursts when it ends. -->
<Riposte format="1">
  <Include path="../stock/dota-style.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="gloom_ward" state="Casting" aim="unit" needsTarget="true" range="550" cooldown="12/10/8/6s">
    <Target team="ally"/>
    <Sequence><Wait time="0.3s"/><Commit/><Run effects="strong_dispel"/><ApplyBuff buff="gloom_ward"/></Sequence>
  </Skill>

  <!-- A second ward bursts the first. The burst is as large as the shield was. -->
  <Buff id="gloom_ward" duration="12s" stacking="replace">
    <Shield amount="120/150/180/210"/>
    <OnEnded>
      <ForEach at="self" radius="675" team="enemy"><Damage amount="120/150/180/210" type="magical"/></ForEach>
    </OnEnded>
  </Buff>
</Riposte>
