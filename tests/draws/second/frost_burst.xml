<!-- Follows Crystal Nova: damage and a slow in an area, which stays in sight for a while. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="200"/><Vision sight="sight"/>
  <Skill id="frost_burst" aim="point" range="700" cost="115/135/155/175" cooldown="11/10/9/8s" state="Casting">
    <Value id="area" amount="425"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/><Reveal radius="{area}" duration="6s"/>
      <ForEach radius="{area}" team="enemy" lacks="Structure">
        <Damage amount="110/160/210/260" type="magical"/><ApplyBuff buff="frost_burst"/>
      </ForEach>
    </Sequence>
  </Skill>
  <Buff id="frost_burst" extends="control" state="Slowed" duration="4s">
    <Modifier attribute="moveSpeed" percent="-20/-30/-40/-50"/><Modifier attribute="attackSpeed" add="-0.3/-0.45/-0.6/-0.75"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="frost_burst"/>
  <Scenario ticks="135">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Cast skill="frost_burst" x="700"/></At>
    <Expect tick="10" unit="a" that="sees(b) and b.health == 1890 and b.moveSpeed == 240"/>
    <Expect tick="134" unit="a" that="not sees(b)"/>
  </Scenario>
</Riposte>
