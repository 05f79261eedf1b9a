<!-- Crowd control, and the ordinary states that it restricts. See docs/stock.md.

     A control says which capabilities it takes away, and an ordinary state says which it needs. Neither names the
     other, so a new kind of control is one state and one buff. -->
<Riposte format="1">
  <!-- Capabilities. -->
  <Flags>NoMove NoAttack NoCast NoReload NoItem NoTurn</Flags>
  <Turning stoppedBy="NoTurn"/>
  <!-- What a unit is doing. -->
  <Flags>Move Attack Reload Cast Channel Dash Recall</Flags>
  <!-- Labels for purges, immunities and conditions. Every kind of control has Control. -->
  <Flags>Control Stun Root Silence Disarm Slow Airborne Taunt Fear Sleep Hex Suppression Stasis</Flags>
  <!-- Protection and targeting. -->
  <Flags>Invulnerable Unstoppable Immune Untargetable Stealth Revealed Spell Hero Creep</Flags>

  <!-- Several sources multiply: 30% and 30% give 51%. -->
  <Attribute id="tenacity" combine="complement"/>

  <!-- Ordinary states have a force below 50, so every control outweighs them. -->
  <State id="Idle"/>
  <State id="Recalling" flags="Recall" priority="5" conflicts="NoMove NoCast Move Attack Cast Dash"/>
  <State id="Run" flags="Move" priority="10" conflicts="NoMove Cast Dash"/>
  <State id="Reloading" flags="Reload" priority="15" conflicts="NoReload"/>
  <State id="Attacking" flags="Attack" priority="20" conflicts="NoAttack Cast Dash"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="NoCast" refusedBy="Cast" brokenBy="stop"/>
  <State id="Channelling" flags="Cast Channel" priority="30" conflicts="NoCast" refusedBy="Cast" brokenBy="stop move"/>
  <State id="Dashing" flags="Dash" priority="40" conflicts="NoMove"/>

  <!-- The two states to extend. A restriction lies under Idle and is never current; a disable takes the unit over.
       Both wait, dormant, while the unit is unstoppable. -->
  <State id="Restricted" flags="Control" priority="-10" force="50" conflicts="Unstoppable" onConflict="wait"/>
  <State id="Disabled" extends="Restricted" flags="Control NoMove NoAttack NoCast NoReload NoItem NoTurn" priority="70" force="70"/>

  <State id="Slowed" extends="Restricted" flags="Control Slow"/>
  <State id="Rooted" extends="Restricted" flags="Control Root NoMove"/>
  <State id="Silenced" extends="Restricted" flags="Control Silence NoCast"/>
  <State id="Disarmed" extends="Restricted" flags="Control Disarm NoAttack"/>
  <State id="Hexed" extends="Restricted" flags="Control Hex NoAttack NoCast NoReload NoItem"/>
  <State id="Taunted" extends="Restricted" flags="Control Taunt NoCast NoItem" compel="attack"/>
  <State id="Afraid" extends="Restricted" flags="Control Fear NoAttack NoCast NoItem" compel="flee"/>
  <State id="Asleep" extends="Disabled" flags="Control Sleep NoMove NoAttack NoCast NoReload NoItem NoTurn" priority="60"/>
  <State id="Stunned" extends="Disabled" flags="Control Stun NoMove NoAttack NoCast NoReload NoItem NoTurn"/>
  <!-- A throw that missed its moment does not happen later. -->
  <State id="Airborne" extends="Disabled" flags="Control Airborne NoMove NoAttack NoCast NoReload NoItem NoTurn" priority="75"
         onConflict="cancel"/>
  <!-- For Knockback, Pull and Knockup. No buff holds it, so it names the protections itself. -->
  <State id="Displaced" extends="Airborne" refusedBy="Immune Invulnerable" conflicts="Unstoppable Stasis"/>

  <!-- Only suppression and stasis outweigh an unstoppable unit. -->
  <State id="Unstoppable" flags="Unstoppable" priority="-20" force="80"/>
  <State id="Charging" extends="Dashing" flags="Dash Unstoppable" force="80" refusedBy="NoMove"/>
  <State id="Suppressed" extends="Disabled" flags="Control Suppression NoMove NoAttack NoCast NoReload NoItem NoTurn"
         priority="90" force="90" conflicts=""/>
  <State id="InStasis" extends="Disabled" priority="100" force="100" conflicts=""
         flags="Control Stasis Invulnerable Untargetable NoMove NoAttack NoCast NoReload NoItem NoTurn"/>
  <State id="Invulnerable" flags="Invulnerable" priority="-20"/>
  <State id="Immune" flags="Immune" priority="-20"/>

  <!-- Each lasts a second, unless ApplyBuff or a buff that extends it gives another duration. -->
  <Buff id="control" kind="debuff" state="Restricted" duration="1s" tenacity="true"/>

  <!-- ApplyBuff's amount is the percentage, 30 if none is given. Only the strongest slow counts. -->
  <Buff id="slow" extends="control" state="Slowed" stacking="independent" maxStacks="6">
    <Modifier attribute="moveSpeed" percent="{amount > 0 ? -amount : -30}" group="slow"/>
  </Buff>
  <Buff id="root" extends="control" state="Rooted"/>
  <Buff id="silence" extends="control" state="Silenced"/>
  <Buff id="disarm" extends="control" state="Disarmed"/>
  <Buff id="fear" extends="control" state="Afraid" perSource="true"/>
  <Buff id="sleep" extends="control" state="Asleep"><On signal="damageTaken" charges="1"/></Buff>

  <Buff id="stun" extends="control" state="Stunned" dispel="strong"/>
  <Buff id="taunt" extends="control" state="Taunted" dispel="strong" perSource="true"/>
  <Buff id="hex" extends="control" state="Hexed" dispel="strong"><Modifier attribute="moveSpeed" set="120"/></Buff>

  <Buff id="knock_up" extends="control" state="Airborne" dispel="none" tenacity="false">
    <OnApplied><Knockup height="100" duration="{remaining(knock_up)}s" force="70"/></OnApplied>
    <OnRefreshed><Knockup height="100" duration="{remaining(knock_up)}s" force="70"/></OnRefreshed>
  </Buff>
  <Buff id="suppression" extends="control" state="Suppressed" dispel="none" tenacity="false"/>
  <Buff id="stasis" extends="invulnerable" kind="debuff" state="InStasis"/>

  <Buff id="unstoppable" state="Unstoppable" duration="1s" dispel="none"/>
  <!-- Level 10 is above the pierce of 1 that passes a debuff immunity. -->
  <Buff id="invulnerable" state="Invulnerable" duration="1s" dispel="none">
    <OnDamage when="incoming" amount="0" order="-100"/>
    <Immunity level="10"/>
    <Block as="immunity" level="10" order="-100"/>
  </Buff>
</Riposte>
