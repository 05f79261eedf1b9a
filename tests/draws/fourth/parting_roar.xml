<!-- Follows Primal Roar: stuns one unit through any immunity, shoves aside those between, and hurries the pack. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="parting_roar" aim="unit" range="600" cost="100/125/150" cooldown="90/75/60s" state="Casting">
    <Value id="damage" amount="150/225/300"/><Value id="lasts" amount="3/3.5/4s"/>
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Wait time="0.5s"/><Commit/><Script code="victim := target"/>
      <Hit flags="Targeted" pierce="1"><Damage amount="{damage}" type="magical"/><ApplyBuff buff="deafened"/></Hit>
      <ForEach shape="line" at="target" width="600" team="enemy" lacks="Structure" where="target != victim">
        <Damage amount="{damage}" type="magical"/><ApplyBuff buff="shoved"/>
        <Knockback direction="{facing + 90 * sign(sin(bearing(target) - facing))}" distance="450" duration="1s" state="Displaced"/>
      </ForEach>
      <ForEach where="target == self or target.owner == self"><ApplyBuff buff="pack_haste"/></ForEach>
    </Sequence>
  </Skill>
  <Buff id="deafened" extends="stun" duration="{parting_roar.lasts}" pierce="1"/>
  <Buff id="shoved" extends="control" state="Slowed" duration="{parting_roar.lasts}">
    <Modifier attribute="moveSpeed" percent="-60"/><Modifier attribute="attackSpeed" add="-0.6"/>
  </Buff>
  <Buff id="pack_haste" duration="2s"><Modifier attribute="moveSpeed" percent="40"/></Buff>
  <UnitType id="caster" extends="hero" skills="parting_roar"/>
  <Scenario ticks="35">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="600" buffs="debuff_immunity"/>
    <Unit id="left" type="hero" team="2" x="300" y="50"/><Unit id="right" type="hero" team="2" x="300" y="-50"/>
    <At tick="0" unit="a"><Cast skill="parting_roar" target="b"/></At>
    <Expect tick="34" unit="b" has="Stun" that="health == 1850 and left.y == 500 and right.y == -500 and a.moveSpeed == 420"/>
  </Scenario>
</Riposte>
