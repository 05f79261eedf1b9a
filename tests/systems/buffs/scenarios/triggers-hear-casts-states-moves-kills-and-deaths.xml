<!-- Each adds its own digit. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Skill id="wave"><Wait time="1t"/></Skill>
  <Buff id="diary">
    <OnApplied><AddResource resource="tally" amount="1"/></OnApplied>
    <On signal="cast" skills="wave"><AddResource resource="tally" amount="10"/></On>
    <On signal="stateActivated" flags="Move"><AddResource resource="tally" amount="100"/></On>
    <On signal="kill" if="other == source"><AddResource resource="tally" amount="1000"/></On>
    <On signal="death"><Damage amount="{tally}" target="other"/></On>
  </Buff>
  <Buff id="wound"><On signal="moved"><Damage amount="{0.5 * amount}"/></On></Buff>
  <UnitType id="mage" extends="hero" skills="wave"/>
  <Scenario ticks="6">
    <Unit id="a" type="mage" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="b"><ApplyBuff buff="diary" target="a"/></At>
    <At tick="1" unit="a"><Cast skill="wave"/><PushState state="Dashing"/><PushState state="Run"/></At>
    <At tick="2" unit="a"><Damage amount="1000" target="b"/></At>
    <At tick="2" unit="c"><ApplyBuff buff="wound"/><Knockback distance="100" duration="2t" direction="90"/></At>
    <At tick="5" unit="c"><Damage amount="1000" target="a"/></At>
    <Expect tick="2..4" unit="a" that="tally == 1111"/>
    <Expect tick="4" unit="c" that="health == 950"/>
    <Expect tick="5" unit="c" that="not alive"/>
  </Scenario>
</Riposte>
