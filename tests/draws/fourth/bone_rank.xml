<!-- Follows Burning Army: six archers rise in a row, one after another. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="bone_rank" aim="point" range="600" cost="150" cooldown="70s" state="Casting">
    <Value id="archers" amount="6"/>
    <Times count="{archers}">
      <After time="{0.1 * stacks}s" amount="{900 * (stacks - 1) / (archers - 1)}">
        <Summon type="bone_archer" from="point" direction="{facing}" distance="{amount}" duration="20s"/>
      </After>
    </Times>
  </Skill>
  <UnitType id="bone_archer" extends="archer" flags="Creep"/>
  <UnitType id="caster" extends="hero" skills="bone_rank"/>
  <Scenario ticks="15">
    <Unit id="a" type="caster" team="1"/>
    <At tick="0" unit="a"><Cast skill="bone_rank" x="500"/></At>
    <Expect tick="5" unit="a" that="summons(bone_archer) == 2"/>
    <Expect tick="14" unit="a" that="summons(bone_archer) == 6 and lastSummon(bone_archer).x == 1400"/>
  </Scenario>
</Riposte>
