<!-- It hits the nearest enemies in range, and runs on-hit triggers for each. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Buff id="leech"><On signal="hit"><Heal amount="5" target="self"/></On></Buff>
  <Weapon id="gun" rpm="600" range="500"><Shot maxHits="2"><Damage amount="10"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" weapons="gun"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <Unit id="ally" type="dummy" team="1" x="100"/>
    <Unit id="c" type="dummy" team="2" x="300"/>
    <Unit id="d" type="dummy" team="2" x="400"/>
    <Unit id="far" type="dummy" team="2" y="600"/>
    <At tick="0" unit="a"><Damage amount="50"/><ApplyBuff buff="leech"/><Press button="fire"/></At>
    <At tick="10" unit="a"><Face target="far"/><Press button="fire"/></At>
    <Expect tick="19" unit="a" that="health == 60 and b.health == 990 and c.health == 990"/>
    <Expect tick="19" unit="a" that="ally.health == 1000 and d.health == 1000 and far.health == 1000"/>
  </Scenario>
</Riposte>
