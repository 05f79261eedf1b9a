<!-- A fight with something for each view of the inspector. -->
<Riposte format="1" tickRate="30">
  <Include path="../cases/common/rules.xml"/>
  <Wall x1="380" y1="330" x2="620" y2="380"/>
  <Buff id="burn" kind="debuff" duration="2s" stacking="stack" maxStacks="3">
    <Every period="0.5s"><Damage amount="{12 * stacks}"/></Every>
  </Buff>
  <Projectile id="hammer" speed="700" radius="16" homing="true">
    <OnHit><Damage amount="180"/><ApplyBuff buff="stun" duration="1.5s"/></OnHit>
  </Projectile>
  <Zone id="embers" radius="170" team="enemy" duration="4s" period="1s">
    <OnPulse><ApplyBuff buff="burn"/></OnPulse>
  </Zone>
  <Skill id="storm_hammer" state="Casting" cooldown="3s" cost="80">
    <Sequence><Wait time="0.5s"/><Commit/><Launch projectile="hammer"/></Sequence>
  </Skill>
  <Skill id="drain" cooldown="8s" cost="100">
    <Sequence>
      <Commit/>
      <WithState state="Channelling">
        <Repeat num_cycles="8">
          <Sequence>
            <Wait time="0.5s"/>
            <Damage amount="60"/>
          </Sequence>
        </Repeat>
      </WithState>
    </Sequence>
  </Skill>
  <Skill id="kindle" state="Casting" cooldown="6s" cost="60">
    <Sequence><Wait time="0.7s"/><Commit/><CreateZone zone="embers"/><ApplyBuff buff="root" duration="1.5s"/></Sequence>
  </Skill>
  <Skill id="charge" cooldown="5s"><Dash at="target" gap="110" speed="300" state="Dashing"/></Skill>
  <Skill id="resolve" cooldown="9s"><ApplyBuff buff="spell_immunity" target="self" duration="2.5s"/></Skill>
  <UnitType id="hero" base="Idle" radius="30" walkState="Run" skills="storm_hammer drain kindle charge resolve">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="120"/>
  </UnitType>
  <Scenario ticks="270">
    <Unit id="knight" type="hero" team="1" x="0" y="0"/>
    <Unit id="witch" type="hero" team="2" x="900" y="220" facing="190"/>
    <Unit id="pyro" type="hero" team="2" x="820" y="-220" facing="160"/>
    <At tick="5" unit="witch"><Cast skill="drain" target="knight"/></At>
    <At tick="15" unit="knight"><Cast skill="storm_hammer" target="witch"/></At>
    <At tick="40" unit="knight"><Cast skill="charge" target="pyro"/></At>
    <At tick="55" unit="pyro"><Cast skill="kindle" target="knight"/></At>
    <At tick="90" unit="witch"><Cast skill="kindle" target="knight"/></At>
    <At tick="130" unit="witch"><Walk x="640" y="120"/></At>
    <At tick="175" unit="pyro"><Cast skill="resolve"/></At>
    <At tick="185" unit="knight"><Cast skill="storm_hammer" target="pyro"/></At>
    <Expect tick="90" unit="witch" current="Stunned" event="orderRefused" reason="blocked"/>
    <Expect tick="175..249" unit="pyro" buffs="spell_immunity"/>
  </Scenario>
</Riposte>
