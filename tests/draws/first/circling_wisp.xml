<!-- Follows Bedlam: a wisp circles the caster, and shoots at whoever is near it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Flags>WispAway</Flags>
  <Skill id="circling_wisp" aim="none" cost="100/150/200" cooldown="30s" refusedBy="NoCast WispAway">
    <ApplyBuff buff="circling_wisp"/>
  </Skill>
  <Buff id="circling_wisp" duration="5.5s" dispel="none">
    <Every period="0.25s">
      <AtPoint at="self" direction="{-360 * remaining(circling_wisp) / 1.5}" distance="200">
        <ForEach at="point" radius="300" team="enemy" lacks="Structure" order="random" count="1">
          <Launch projectile="wisp_dart" from="point"/>
        </ForEach>
      </AtPoint>
    </Every>
  </Buff>
  <Projectile id="wisp_dart" speed="1800" homing="true"><OnHit><Damage amount="70/120/170" type="magical"/></OnHit></Projectile>
  <UnitType id="caster" extends="hero" skills="circling_wisp"/>
  <Scenario id="near" ticks="120">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="90"/>
    <At tick="0" unit="a"><Cast skill="circling_wisp"/></At>
    <Expect tick="119" unit="b" that="health == 2000 - 22 * 70"/>
  </Scenario>
  <Scenario id="once-a-turn" ticks="120">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="480"/>
    <At tick="0" unit="a"><Cast skill="circling_wisp"/></At>
    <Expect tick="0..119" unit="b" event="damaged" count="4"/>
  </Scenario>
</Riposte>
