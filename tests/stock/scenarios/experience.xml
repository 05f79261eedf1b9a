<!-- Level 2 takes 280 experience, level 3 another 380, and level 4 another 480. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Include path="../../../configs/stock/experience.xml"/>
  <State id="Hidden" flags="Stealth"/>
  <Buff id="hidden" state="Hidden"/>
  <UnitType id="hero" base="Idle" flags="Hero" buffs="levelling_rule experience_bounty_rule">
    <Base attribute="experienceBounty" value="{100 * level}"/>
  </UnitType>
  <UnitType id="creep" base="Idle" buffs="experience_bounty_rule" corpse="0s"><Base attribute="experienceBounty" value="90"/></UnitType>

  <Scenario id="living-enemies-nearby-share-it" ticks="3">
    <Unit id="creep" type="creep" team="2"/>
    <Unit id="near" type="hero" team="1" x="1200"/>
    <Unit id="unseen" type="hero" team="1" buffs="hidden"/>
    <Unit id="far" type="hero" team="1" x="1201"/>
    <Unit id="dead" type="hero" team="1" x="-100"/>
    <Unit id="ally" type="hero" team="2" x="1150"/>
    <At tick="0" unit="dead"><Damage amount="100"/></At>
    <At tick="1" unit="far"><Damage amount="100" target="creep"/></At>
    <Expect tick="2" unit="near" that="experience == 45 and unseen.experience == 45"/>
    <Expect tick="2" unit="far" that="experience == 0 and dead.experience == 0 and ally.experience == 0"/>
  </Scenario>
  <Scenario id="a-second-death-is-shared-afresh" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="b"><Damage amount="100"/></At>
    <At tick="1" unit="b"><Revive/></At>
    <At tick="2" unit="b"><Damage amount="100"/></At>
    <Expect tick="2" unit="a" that="experience == 200"/>
  </Scenario>
  <Scenario id="one-gain-can-give-several-levels-even-to-the-dead" ticks="2">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Damage amount="100"/></At>
    <At tick="1" unit="a"><Signal signal="experienceGained" amount="1139"/></At>
    <Expect tick="1" unit="a" that="not alive and self.level == 3 and experience == 479"/>
  </Scenario>
  <Scenario id="it-stops-at-the-last-level" ticks="2">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Signal signal="experienceGained" amount="100000"/></At>
    <At tick="1" unit="a"><Signal signal="experienceGained" amount="5"/></At>
    <Expect tick="0..1" unit="a" that="self.level == 18 and experience == 0"/>
    <Expect tick="0..1" unit="a" event="chainCut" count="0"/>
  </Scenario>
</Riposte>
