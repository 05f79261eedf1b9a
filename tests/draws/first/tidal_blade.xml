<!-- Follows Tidebringer: one stronger blow that cleaves far, by hand or by autocast. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="tidal_blade" aim="unit" range="150" cooldown="13/10/7/4s" state="Casting" passive="tidal_blade">
    <Value id="bonus" amount="35/70/105/140"/>
    <Target team="enemy" lacks="Structure"/>
    <Autocast casts="false"/>
    <Sequence><Commit/><PerformAttack><Run effects="tidal_blade"/></PerformAttack></Sequence>
  </Skill>
  <Buff id="tidal_blade" dispel="none" hidden="true">
    <On signal="attacking" if="autocast(tidal_blade) and ready(tidal_blade)">
      <SpendSkill skill="tidal_blade"/><Run effects="tidal_blade"/>
    </On>
  </Buff>
  <Effects id="tidal_blade">
    <Empower damage="{tidal_blade.bonus}">
      <ForEach shape="line" length="650/775/900/1025" width="300" endWidth="1000/1100/1200/1300" team="enemy"
               lacks="Structure" as="other">
        <If test="other != target">
          <Damage target="other" amount="{1.5 * (attackDamage + tidal_blade.bonus)}" type="physical"/>
        </If>
      </ForEach>
    </Empower>
  </Effects>
  <UnitType id="caster" extends="hero" skills="tidal_blade"/>
  <Scenario id="by-itself" ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="600" y="400"/>
    <At tick="0" unit="a"><SetAutocast skill="tidal_blade" on="true"/><Attack target="b"/></At>
    <Expect tick="24" unit="b" that="health == 2000 - 135 - 100 and c.health == 2000 - 202.5"/>
  </Scenario>
  <Scenario id="by-hand" ticks="2">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <Unit id="c" type="hero" team="2" x="600" y="400"/>
    <At tick="0" unit="a"><Cast skill="tidal_blade" target="b"/></At>
    <Expect tick="1" unit="b" that="health == 2000 - 135 and c.health == 2000 - 202.5"/>
  </Scenario>
</Riposte>
