<Riposte format="1" tickRate="60">
  <!-- Kestrel, a karate fighter. `riposte frames configs/fighter/kestrel.xml` prints her frame data. The numbers of
       her eight normals are those of Ryu's in Street Fighter 6, as listed by D4RKONION/FAT. -->
  <Include path="common.xml"/>

  <UnitType id="kestrel" extends="fighter" idleAction="stand"
            actions="walk crouch guard crouchGuard guardHit crouchGuardHit justBlock
                     hurtStanding hurtCrouching hurtAirborne hurtCrumple thrown
                     standLp standMp standHp standLk standMk crouchLp crouchLk crouchMk
                     risingFist palmWave whirlKick shoulderDash slideDash throw counterStance counterBlow"/>

  <!-- Tags. Any move may cancel `free`. `standing`, `crouching` and `airborne` pick the hurt action. -->
  <Action id="upright">
    <CancelTag tag="standing"/>
  </Action>
  <Action id="ducked" next="crouch">
    <CancelTag tag="crouching"/>
    <HurtBox x="-35..35" z="0..125" groups="strike low grab"/>
  </Action>
  <Action id="standingNormal" extends="upright" state="Attacking">
    <Cancel tags="free"/>
  </Action>
  <Action id="crouchingNormal" extends="ducked" state="Attacking">
    <Cancel tags="free"/>
  </Action>

  <!-- Stances -->
  <Action id="stand" extends="upright" frames="60" animation="stand">
    <CancelTag tag="free"/>
  </Action>
  <Action id="walk" extends="upright" frames="30" priority="1" sustained="true" state="Moving" animation="walk">
    <Command held="forward"/>
    <Cancel tags="free"/>
    <CancelTag tag="free"/>
    <Frames dx="4"/>
  </Action>
  <Action id="crouch" extends="ducked" next="" priority="2" sustained="true" state="Moving" animation="crouch">
    <Command held="down"/>
    <Cancel tags="free"/>
    <CancelTag tag="free"/>
  </Action>

  <!-- A guard is a hurt box that outranks ordinary blows. Lows and grabs do not meet the standing one. -->
  <Action id="guard" extends="upright" frames="4" priority="3" sustained="true" state="Moving" animation="guard">
    <Command held="back" released="down"/>
    <Cancel tags="free"/>
    <CancelTag tag="free"/>
    <CancelTag tag="guarding"/>
    <Frames range="4" next="4"/>
    <HurtBox x="-30..30" z="0..170" groups="low grab"/>
    <HurtBox frames="1..3" x="-30..30" z="0..170" priority="20" defence="1" stability="100" hitStop="0t">
      <SelfChange name="justBlock"/>
    </HurtBox>
    <HurtBox x="-30..30" z="0..170" priority="10" defence="1" stability="5">
      <SelfChange name="guardHit"/>
    </HurtBox>
  </Action>
  <Action id="guardHit" extends="upright" frames="3" next="guard" nextFrame="4" animation="guardHit">
    <Cancel tags="guarding"/>
    <CancelTag tag="guarding"/>
    <Frames range="2" stretch="true"/>
    <HurtBox x="-30..30" z="0..170" groups="low"/>
    <HurtBox x="-30..30" z="0..170" priority="10" defence="1" stability="5">
      <SelfChange name="guardHit"/>
    </HurtBox>
  </Action>
  <!-- The same animation as guardHit, but nothing lengthens it. -->
  <Action id="justBlock" extends="upright" frames="2" next="guard" nextFrame="4" animation="guardHit">
    <Cancel tags="guarding"/>
    <Frames invulnerable="true"/>
  </Action>
  <Action id="crouchGuard" name="guard" extends="ducked" priority="4" sustained="true" state="Moving" animation="crouchGuard">
    <Command held="back down"/>
    <Cancel tags="free"/>
    <CancelTag tag="free"/>
    <CancelTag tag="guardingLow"/>
    <HurtBox x="-35..35" z="0..125" groups="strike low" priority="10" defence="1" stability="5">
      <SelfChange name="guardHit"/>
    </HurtBox>
  </Action>
  <Action id="crouchGuardHit" name="guardHit" extends="ducked" frames="3" next="crouchGuard" animation="crouchGuardHit">
    <Cancel tags="guardingLow"/>
    <CancelTag tag="guardingLow"/>
    <Frames range="2" stretch="true"/>
    <HurtBox x="-35..35" z="0..125" groups="strike low" priority="10" defence="1" stability="5">
      <SelfChange name="guardHit"/>
    </HurtBox>
  </Action>

  <!-- Four actions are called "hurt". -->
  <Action id="hurtStanding" name="hurt" extends="upright" frames="5" priority="50" animation="hurtStanding">
    <Cancel tags="standing"/>
    <Frames range="3" stretch="true"/>
  </Action>
  <Action id="hurtCrouching" name="hurt" extends="ducked" frames="5" priority="50" animation="hurtCrouching">
    <Cancel tags="crouching"/>
    <Frames range="3" stretch="true"/>
  </Action>
  <Action id="hurtAirborne" name="hurt" frames="30" priority="55" animation="hurtAirborne">
    <Cancel tags="airborne"/>
    <CancelTag tag="airborne"/>
  </Action>
  <Action id="hurtCrumple" name="hurt" extends="upright" frames="45" priority="60" animation="hurtCrumple">
    <Cancel tags="windingUp"/>
  </Action>
  <Action id="thrown" frames="40" priority="70" animation="thrown">
    <Cancel tags="standing crouching"/>
    <Frames range="2.." invulnerable="true"/>
  </Action>

  <!-- Normals -->
  <Action id="standLp" extends="standingNormal" frames="13" priority="10" animation="standLp">
    <Command keys="lp"/>
    <AttackBox frames="4..6" x="30..90" z="120..150" damage="300" stun="14t" blockStun="9t" hitStop="9t" push="15">
      <SelfChange><OpenTag tag="chain" time="6t"/></SelfChange>
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="chain" frames="4.." active="false"/>
    <CancelTag tag="special" frames="4..8"/>
  </Action>
  <Action id="standMp" extends="standingNormal" frames="20" priority="12" animation="standMp">
    <Command keys="mp"/>
    <Cancel tags="chain" startFrame="2"/>
    <AttackBox frames="6..9" x="30..100" z="110..150" damage="600" stun="22t" blockStun="14t" hitStop="11t" push="20">
      <SelfChange><OpenTag tag="chainEnd" time="8t"/></SelfChange>
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="chainEnd" frames="6.." active="false"/>
    <CancelTag tag="special" frames="6..11"/>
  </Action>
  <Action id="standHp" extends="standingNormal" frames="32" priority="14" animation="standHp">
    <Command keys="hp"/>
    <Cancel tags="chainEnd" startFrame="3"/>
    <AttackBox frames="10..14" x="30..120" z="100..150" damage="800" stun="27t" blockStun="21t" hitStop="13t" push="30">
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="special" frames="12..13" buffer="1t"/>
    <CancelTag tag="windingUp" frames="1..9"/>
  </Action>
  <Action id="standLk" extends="standingNormal" frames="18" priority="11" animation="standLk">
    <Command keys="lk"/>
    <AttackBox frames="5..7" x="30..105" z="40..80" damage="300" stun="16t" blockStun="10t" hitStop="9t" push="15">
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="kickLink" frames="5..10"/>
  </Action>
  <Action id="standMk" extends="standingNormal" frames="29" priority="13" animation="standMk">
    <Command keys="mk"/>
    <Cancel tags="kickLink" startFrame="3" route="kickCombo" locked="true"/>
    <AttackBox frames="9..11" x="30..140" z="80..120" damage="700" stun="25t" blockStun="17t" hitStop="11t" push="25">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="crouchLp" extends="crouchingNormal" frames="14" priority="15" animation="crouchLp">
    <Command keys="lp" held="down"/>
    <AttackBox frames="4..5" x="30..90" z="60..90" damage="300" stun="15t" blockStun="10t" hitStop="9t" push="15">
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="special" frames="4..7"/>
  </Action>
  <Action id="crouchLk" extends="crouchingNormal" frames="16" priority="16" animation="crouchLk">
    <Command keys="lk" held="down"/>
    <AttackBox frames="5..6" x="30..100" z="0..30" groups="low" damage="200" stun="15t" blockStun="11t" hitStop="9t" push="15">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="crouchMk" extends="crouchingNormal" frames="29" priority="18" animation="crouchMk">
    <Command keys="mk" held="down"/>
    <AttackBox frames="8..10" x="30..140" z="0..30" groups="low" damage="500" stun="23t" blockStun="16t" hitStop="9t" push="20">
      <OtherChange name="hurt"/>
    </AttackBox>
    <CancelTag tag="special" frames="8..12"/>
  </Action>

  <!-- Specials -->
  <Action id="special" state="Attacking" priority="30">
    <Cancel tags="free special"/>
  </Action>
  <!-- Its motion contains the palm wave's, so it needs the higher priority. -->
  <Action id="risingFist" extends="special" frames="40" priority="31" animation="risingFist">
    <Command keys="forward down forward lp"/>
    <CancelTag tag="standing" frames="1..6"/>
    <CancelTag tag="airborne" frames="7..30"/>
    <CancelTag tag="standing" frames="31.."/>
    <Frames range="1..4" invulnerable="true" playTo="0.2"/>
    <Frames range="7..18" dx="2" dz="10" playTo="0.6"/>
    <Frames range="19..30" dz="-10"/>
    <AttackBox frames="5..14" x="20..90" z="60..200" damage="1100" stun="40t" blockStun="18t" hitStop="12t"
               push="60" launch="150" pushTime="30t">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="palmWave" extends="special" frames="36" animation="palmWave">
    <Command keys="down forward lp"/>
    <CancelTag tag="standing"/>
    <AttackBox frames="12..15" x="30..190" z="80..140" damage="700" stun="28t" blockStun="20t" hitStop="10t" push="50">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="whirlKick" extends="special" frames="34" hits="3" hitInterval="4" ratio="0.5" animation="whirlKick">
    <Command keys="down back lk"/>
    <CancelTag tag="standing"/>
    <AttackBox frames="8..22" x="-110..110" z="80..140" damage="600" stun="20t" blockStun="12t" hitStop="4t">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>

  <!-- Only one of the two dashes has the command at a time. The shoulder has armour. -->
  <Action id="shoulderDash" extends="special" frames="30" animation="shoulderDash">
    <Command keys="mp+mk"/>
    <CancelTag tag="standing"/>
    <Frames range="3..12" dx="10"/>
    <HurtBox x="-30..30" z="0..170" groups="strike low grab"/>
    <HurtBox frames="1..12" x="-30..30" z="0..170" groups="strike low" priority="10" defence="0.5" stability="100"/>
    <AttackBox frames="11..14" x="10..70" z="60..150" damage="900" stun="24t" blockStun="14t" hitStop="12t" push="80">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="slideDash" extends="special" frames="32" animation="slideDash">
    <CancelTag tag="crouching"/>
    <Frames range="3..14" dx="12"/>
    <HurtBox x="-35..35" z="0..60" groups="strike low grab"/>
    <AttackBox frames="9..16" x="10..90" z="0..30" groups="low" damage="700" stun="26t" blockStun="12t" hitStop="10t">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Effects id="swapDash"><SwapCommands action="shoulderDash" with="slideDash"/></Effects>
  <Effects id="trainKickCombo"><UnlockRoute route="kickCombo"/></Effects>

  <!-- A throw is an attack box of a group that no guard is in. -->
  <Action id="throw" extends="standingNormal" frames="30" priority="25" animation="throw">
    <Command keys="lp+lk"/>
    <AttackBox frames="5..7" x="20..60" z="40..120" groups="grab" damage="1200" push="120" pushTime="20t">
      <OtherChange name="thrown"/>
    </AttackBox>
  </Action>

  <!-- A counter is a hurt box that wins, and changes its owner into an attack. -->
  <Action id="counterStance" extends="special" frames="35" animation="counterStance">
    <Command keys="mp+hp"/>
    <CancelTag tag="standing"/>
    <CancelTag tag="countering"/>
    <HurtBox x="-30..30" z="0..170" groups="strike low grab"/>
    <HurtBox frames="2..15" x="-30..30" z="0..170" priority="20" defence="1" stability="100" hitStop="0t">
      <SelfChange name="counterBlow"/>
    </HurtBox>
  </Action>
  <Action id="counterBlow" extends="upright" frames="20" state="Attacking" animation="standHp">
    <Cancel tags="countering"/>
    <Frames range="1..6" invulnerable="true"/>
    <AttackBox frames="4..6" x="20..150" z="60..150" damage="1000" stun="30t" blockStun="12t" hitStop="12t" push="90">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
</Riposte>
