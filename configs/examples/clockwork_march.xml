<!-- For six seconds, machines set out from a line behind the place aimed at, and burst on the first enemy that they touch. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="clockwork_march" aim="point" range="300" cooldown="35/33/31/29s" state="Casting">
    <Cost resource="mana" amount="100/120/140/160"/>
    <Value id="radius" amount="900"/>
    <Sequence>
      <Wait time="0.53s"/><Commit/>
      <CreateZone zone="clockwork_march" from="point" direction="{facing}" distance="{-radius}" amount="{facing}"/>
    </Sequence>
  </Skill>
  <Zone id="clockwork_march" radius="0" duration="6s">
    <Every period="41.66ms">
      <Launch projectile="clockwork" from="point" direction="{amount}" side="{clockwork_march.radius * random(-1, 1)}"/>
    </Every>
  </Zone>
  <Projectile id="clockwork" speed="400" range="{2 * clockwork_march.radius}" radius="50" lacks="Structure" overWalls="true">
    <OnHit>
      <ForEach radius="150" team="enemy" lacks="Structure"><Hit flags="Spell"><Damage amount="13/22/31/40" type="magical"/></Hit></ForEach>
    </OnHit>
  </Projectile>

  <UnitType id="inventor" extends="archer" skills="clockwork_march"/>
  <UnitType id="giant" extends="hero" radius="900"><Base attribute="maxHealth" value="5000"/></UnitType>
  <Scenario ticks="230">
    <Unit id="a" type="inventor" team="1"/>
    <Unit id="b" type="giant" team="2" y="1000"/><Unit id="behind" type="hero" team="2" y="-900"/>
    <At tick="0" unit="a"><Cast skill="clockwork_march" x="0" y="300"/></At>
    <At tick="20" unit="a"><Move x="-3000" y="0"/></At>
    <Expect tick="0..229" unit="a" event="projectileLaunched" count="144"/>
    <Expect tick="229" unit="b" that="health == 5000 - 144 * 13 and behind.health == 2000"/>
  </Scenario>
</Riposte>
