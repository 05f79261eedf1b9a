<!-- A shell bursts over a place a little later, and for ten seconds reveals it, and slows and hurts the enemies there. -->
<Riposte format="2" tickRate="20">
  <Include path="fog.xml"/>

  <Skill id="iron_rain" aim="point" range="1800" charges="3" cooldown="35s" state="Casting">
    <Cost resource="mana" amount="75"/>
    <Sequence><Wait time="0.3s"/><Commit/><CreateZone zone="iron_rain"/></Sequence>
  </Skill>
  <Zone id="iron_rain" radius="400/425/450/475" delay="1.2s" duration="10s" period="1s" team="enemy" lacks="Structure">
    <Reveal/>
    <WhileInside><ApplyBuff buff="iron_rain"/></WhileInside>
    <OnPulse><Damage amount="30/45/60/75" type="magical"/></OnPulse>
  </Zone>
  <Buff id="iron_rain" kind="debuff" state="Slowed" duration="2s" dispel="none">
    <Modifier attribute="moveSpeed" percent="-12/-18/-24/-30"/>
  </Buff>

  <UnitType id="gunner" extends="archer" skills="iron_rain"/>
  <Scenario ticks="275">
    <Unit id="a" type="gunner" team="1"/>
    <Unit id="b" type="hero" team="2" x="2100"/><Unit id="outside" type="hero" team="2" x="2300"/>
    <At tick="0" unit="a"><Cast skill="iron_rain" x="1800" y="0"/></At>
    <Expect tick="0..28" unit="a" that="not sees(b) and b.moveSpeed == 300"/>
    <Expect tick="30..229" unit="a" that="sees(b) and not sees(outside) and b.moveSpeed == 264 and charges(iron_rain) == 2"/>
    <Expect tick="230..268" unit="a" that="not sees(b) and b.moveSpeed == 264"/>
    <Expect tick="274" unit="b" buffs="" that="health == 1700 and outside.health == 2000"/>
  </Scenario>
</Riposte>
