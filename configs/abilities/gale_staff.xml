<!-- An item: lifts an enemy or the caster out of the fight. An enemy is hurt when it lands.
     The caster's own immunity does not stop it. -->
<Riposte format="1">
  <Include path="../stock/dota-style.xml"/>
  <Include path="../stock/damage.xml"/>

  <Skill id="gale_staff" aim="unit" range="550" refusedBy="NoItem" cooldown="23s" stealable="false">
    <Target where="enemy(target) or target == self"/>
    <Hit flags="Spell">
      <If test="enemy(target)">
        <Run effects="offensive_dispel"/>
        <ApplyBuff buff="whirled"/>
        <Else><Run effects="basic_dispel"/><ApplyBuff buff="whirled"/></Else>
      </If>
    </Hit>
  </Skill>

  <State id="Whirled" extends="Disabled" flags="Control Airborne Invulnerable NoMove NoAttack NoCast NoReload NoItem NoTurn"/>
  <Buff id="whirled" extends="invulnerable" kind="debuff" state="Whirled" duration="2.5s" dispel="basic" ownPierce="1">
    <OnExpired if="enemy(source)"><Damage amount="50" type="magical"/></OnExpired>
  </Buff>
</Riposte>
