<Riposte format="1" tickRate="60">
  <!-- The warden, whose weapon is an axe or a sword, and two things to swing it at. Nothing records the form: each
       action names the stance that it returns to, and each stance has its own tags. -->
  <Include path="common.xml"/>

  <UnitType id="warden" extends="fighter" idleAction="axeStand"
            actions="axeChop toSword axeHurt swordSlash toAxe swordHurt bounce"/>

  <Action id="axeForm"><CancelTag tag="holdsAxe"/></Action>
  <Action id="swordForm" next="swordStand" fallback="swordStand"><CancelTag tag="holdsSword"/></Action>

  <Action id="axeStand" extends="axeForm" frames="60" animation="axeStand"><CancelTag tag="axeReady"/></Action>
  <Action id="swordStand" extends="swordForm" frames="60" animation="swordStand"><CancelTag tag="swordReady"/></Action>

  <Action id="toSword" extends="swordForm" frames="10" state="Moving" animation="toSword">
    <Command keys="mp"/>
    <Cancel tags="axeReady"/>
  </Action>
  <Action id="toAxe" extends="axeForm" frames="10" state="Moving" animation="toAxe">
    <Command keys="mp"/>
    <Cancel tags="swordReady"/>
  </Action>

  <Action id="axeChop" extends="axeForm" frames="30" state="Attacking" animation="axeChop">
    <Command keys="lp"/>
    <Cancel tags="axeReady"/>
    <CancelTag tag="swinging" frames="10..14"/>
    <AttackBox frames="10..14" x="30..240" y="-80..80" z="40..180" damage="900" stun="24t" hitStop="8t">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="swordSlash" extends="swordForm" frames="16" state="Attacking" animation="swordSlash">
    <Command keys="lp"/>
    <Cancel tags="swordReady"/>
    <AttackBox frames="5..7" x="30..160" y="-40..40" z="60..160" priority="15" damage="500" stun="16t" hitStop="5t">
      <OtherChange name="hurt"/>
    </AttackBox>
  </Action>
  <Action id="bounce" extends="axeForm" frames="25" animation="bounce"><Cancel tags="swinging"/></Action>

  <Action id="axeHurt" name="hurt" extends="axeForm" frames="5" animation="hurt">
    <Cancel tags="holdsAxe"/>
    <Frames range="3" stretch="true"/>
  </Action>
  <Action id="swordHurt" name="hurt" extends="swordForm" frames="5" animation="hurt">
    <Cancel tags="holdsSword"/>
    <Frames range="3" stretch="true"/>
  </Action>

  <UnitType id="bandit" extends="fighter" actions="flinch"/>
  <Action id="flinch" name="hurt" frames="5" animation="hurt">
    <Cancel tags="idle flinching"/>
    <CancelTag tag="flinching"/>
    <Frames range="3" stretch="true"/>
  </Action>
  <!-- The helmet outranks the axe, though not the sword. -->
  <UnitType id="knight" extends="bandit">
    <HurtBox x="-20..20" z="140..175" priority="10" defence="0.9">
      <OtherChange name="bounce"/>
    </HurtBox>
  </UnitType>
</Riposte>
