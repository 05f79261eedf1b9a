<!-- x runs from -1000 to 1000 and y from -500 to 500. The wall is from x = 0 to 100, and from y = -500 to -100. -->
<Riposte format="2">
  <Flags>Stealth Revealed Flying Structure</Flags>
  <Attribute id="sight" default="500"/>
  <Attribute id="trueSight"/>
  <Vision sight="sight" trueSight="trueSight" overWalls="Flying" alwaysSeen="Structure"/>
  <Map cell="100">
    <Cell symbol="~" is="wall" seeThrough="true"/>
    <Row cells="..***.**.......T...."/>
    <Row cells="..***.**.......~...."/>
    <Row cells="...................."/>
    <Row cells="...................."/>
    <Row cells="...................."/>
    <Row cells="...................."/>
    <Row cells="..........#........."/>
    <Row cells="..........#........."/>
    <Row cells="..........#........."/>
    <Row cells="..........#........."/>
  </Map>
  <State id="Idle"/>
  <State id="Hidden" flags="Stealth" priority="-1"/>
  <Buff id="hidden" state="Hidden"/>
  <Weapon id="sword" cycle="1s" range="100"><Shot><Damage amount="10"/></Shot></Weapon>
  <Skill id="jab" aim="unit" range="100"><Damage amount="7"/></Skill>
  <UnitType id="hero" base="Idle" weapons="sword" skills="jab"><Base attribute="moveSpeed" value="200"/></UnitType>
</Riposte>
