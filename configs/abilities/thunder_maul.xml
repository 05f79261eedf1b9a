<!-- A homing hammer that stuns and damages the enemies around its target. -->
<Riposte format="1">
  <Include path="../stock/control.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="thunder_maul" state="Casting" aim="unit" needsTarget="true" range="600" cooldown="21/18/15/12s">
    <Target team="enemy"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="thunder_maul"/></Sequence>
  </Skill>

  <Projectile id="thunder_maul" speed="1000" homing="true" overWalls="true">
    <OnHit>
      <ForEach at="target" radius="250/270/290/310" team="enemy">
        <Hit flags="Spell">
          <Damage amount="80/160/240/320" type="magical"/>
          <ApplyBuff buff="stun" duration="1/1.2/1.4/1.6s"/>
        </Hit>
      </ForEach>
    </OnHit>
  </Projectile>
</Riposte>
