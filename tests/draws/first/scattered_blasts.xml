<!-- Follows Diabolic Edict: forty blasts, each on one enemy near the caster, even once it is dead. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="scattered_blasts" aim="none" cost="90/120/150/180" cooldown="22/21/20/19s" state="Casting">
    <Value id="area" amount="450"/>
    <Sequence><Wait time="0.5s"/><Commit/><CreateZone zone="scattered_blasts" attach="self"/></Sequence>
  </Skill>
  <Zone id="scattered_blasts" radius="{scattered_blasts.area}" duration="8s" outlastsCarrier="true">
    <Every period="0.2s">
      <ForEach at="point" radius="{scattered_blasts.area}" team="enemy" order="random" count="1">
        <Damage amount="10/18/26/34" type="pure" pierce="1"/>
      </ForEach>
    </Every>
  </Zone>
  <UnitType id="caster" extends="hero" skills="scattered_blasts"/>
  <Scenario ticks="175">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="300"/><Unit id="c" type="tower" team="2" y="300"/>
    <At tick="0" unit="a"><Cast skill="scattered_blasts"/></At>
    <At tick="50" unit="a"><Damage amount="2000"/></At>
    <Expect tick="174" unit="b" that="health + c.health == 3600 and health &lt; 2000 and c.health &lt; 2000"/>
  </Scenario>
</Riposte>
