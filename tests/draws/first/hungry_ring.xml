<!-- Follows Pulse Nova: a toggle that strikes each second, for as long as mana pays for it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="hungry_ring" aim="none" toggle="true" cost="50/60/70" cooldown="1s" refusedBy="NoCast">
    <Value id="drain" amount="25/45/65"/>
    <Repeat num_cycles="-1">
      <Sequence _failureIf="mana &lt; drain">
        <AddResource resource="mana" amount="{-drain}"/>
        <ForEach radius="500" team="enemy" lacks="Structure"><Damage amount="80/135/180" type="magical"/></ForEach>
        <Wait time="1s"/>
      </Sequence>
    </Repeat>
  </Skill>
  <UnitType id="caster" extends="hero" skills="hungry_ring"><Base attribute="maxMana" value="130"/></UnitType>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Cast skill="hungry_ring"/></At>
    <Expect tick="40" unit="b" that="health == 1760"/>
    <Expect tick="69" unit="a" that="mana == 5 and not casting(hungry_ring) and b.health == 1760"/>
  </Scenario>
</Riposte>
