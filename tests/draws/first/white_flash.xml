<!-- Follows Blinding Light: pushes enemies to the edge of an area, and at least 175, and blinds them. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Include path="../../../configs/stock/evasion.xml"/>
  <Skill id="white_flash" aim="point" range="500/575/650/725" cost="120/130/140/150" cooldown="24/21/18/15s" state="Casting">
    <Value id="area" amount="425/450/475/500"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach radius="{area}" team="enemy" lacks="Structure">
        <Damage amount="90/140/190/240" type="magical"/>
        <ApplyBuff buff="blind" amount="45" duration="4s"/>
        <Knockback from="point" distance="{max(area - target.distanceTo(point.x, point.y), 175)}" duration="0.6s" state="Displaced"/>
      </ForEach>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="white_flash"/>
  <Scenario ticks="20">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="600"/><Unit id="c" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="white_flash" x="500"/></At>
    <Expect tick="19" unit="b" that="x == 925 and c.x == 1075 and health == 1910 and missChance == 0.45"/>
  </Scenario>
</Riposte>
