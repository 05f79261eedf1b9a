<!-- Follows Bushwhack: binds and blinds the enemies near a tree. Its trees are units, since rules cannot search a map's cells. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="800"/>
  <Skill id="tree_snare" aim="point" range="1100" cost="90/100/110/120" cooldown="15/14/13/12s" state="Casting">
    <Value id="area" amount="265"/><Value id="lasts" amount="1.5/1.7/1.9/2.1s"/>
    <Sequence><Wait time="0.2s"/><Commit/><Launch projectile="tree_snare"/></Sequence>
  </Skill>
  <Projectile id="tree_snare" speed="1300" toPoint="true" overWalls="true">
    <OnEnd>
      <ForEach radius="{tree_snare.area}" team="enemy" has="Hero">
        <ForEach at="target" radius="{tree_snare.area}" types="tree" count="1" as="other">
          <ApplyBuff buff="snared"/><Pull to="other" duration="0.3s" gap="50"/>
        </ForEach>
      </ForEach>
    </OnEnd>
  </Projectile>
  <Buff id="snared" extends="stun" duration="{tree_snare.lasts}">
    <Modifier attribute="sight" set="0"/>
    <Every period="{tree_snare.lasts / 5}s"><Damage amount="{byLevel(90, 180, 270, 360) / 5}" type="magical"/></Every>
  </Buff>
  <UnitType id="tree" base="Idle"/>
  <UnitType id="caster" extends="hero" skills="tree_snare"/>
  <Scenario ticks="55">
    <Unit id="a" type="caster" team="1"/><Unit id="t" type="tree" x="850"/>
    <Unit id="b" type="hero" team="2" x="650"/><Unit id="c" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Cast skill="tree_snare" x="650"/></At>
    <Expect tick="25" unit="b" has="Stun" that="x == 800 and sight == 0 and not c.has(Stun)"/><Expect tick="54" unit="b" that="health == 1910"/>
  </Scenario>
</Riposte>
