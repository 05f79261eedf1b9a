<!-- Stars fall on the enemies around the caster, and a second, weaker one on the nearest. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="falling_stars" cooldown="12s" state="Casting">
    <Cost resource="mana" amount="80/90/100/110"/>
    <Value id="damage" amount="75/150/225/300"/><Value id="radius" amount="675"/>
    <Sequence>
      <Wait time="0.4s"/><Commit/>
      <ForEach radius="{radius}" team="enemy" includeStealthed="false"><Run effects="falling_star" amount="{damage}"/></ForEach>
      <After time="0.8s">
        <ForEach at="self" radius="{radius}" team="enemy" includeStealthed="false" count="1">
          <Run effects="falling_star" amount="{0.7 * damage}"/>
        </ForEach>
      </After>
    </Sequence>
  </Skill>
  <Effects id="falling_star">
    <After time="0.55s"><Hit flags="Spell"><Damage amount="{amount}" type="magical"/></Hit></After>
  </Effects>

  <UnitType id="priestess" extends="archer" skills="falling_stars"/>
  <Scenario ticks="36">
    <Unit id="a" type="priestess" team="1" level="4"/>
    <Unit id="near" type="hero" team="2" x="200"/><Unit id="far" type="hero" team="2" x="600"/>
    <Unit id="outside" type="hero" team="2" x="700"/>
    <At tick="0" unit="a"><Cast skill="falling_stars"/></At>
    <At tick="10" unit="far"><Teleport x="3000"/><Damage target="a" amount="2000"/></At>
    <Expect tick="18" unit="near" that="health == 2000"/>
    <Expect tick="19..34" unit="near" that="health == 1700 and far.health == 1700"/>
    <Expect tick="35" unit="near" that="health == 1490 and far.health == 1700 and outside.health == 2000"/>
  </Scenario>
</Riposte>
