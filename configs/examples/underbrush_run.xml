<!-- A short run through units and trees, which doubles the runner's chance to turn an attack aside. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Flags>Tree</Flags>
  <Attribute id="deflection"/>
  <Buff id="woodcraft" dispel="none"><Block as="dodge" attacks="only" chance="{deflection}"/></Buff>

  <Skill id="underbrush_run" aim="none" cost="35" charges="2" cooldown="30/24/18/12s" refusedBy="NoCast">
    <ApplyBuff buff="underbrush_run"/>
  </Skill>
  <State id="InUnderbrush" priority="-20" passes="units Tree"/>
  <Buff id="underbrush_run" state="InUnderbrush" duration="3.5/4/4.5/5s">
    <Modifier attribute="moveSpeed" percent="20/25/30/35"/>
    <Modifier attribute="deflection" percent="100"/>
  </Buff>

  <UnitType id="brawler" extends="hero" radius="24" solid="true"/>
  <UnitType id="squirrel" extends="brawler" skills="underbrush_run" buffs="woodcraft">
    <Base attribute="deflection" value="0.14"/>
  </UnitType>
  <Wall x1="400" y1="-500" x2="600" y2="500" flags="Tree"/>
  <Wall x1="1000" y1="-100" x2="1050" y2="100"/>

  <Scenario id="through-a-unit-and-trees-and-round-a-rock" ticks="80">
    <Unit id="a" type="squirrel" team="1"/><Unit id="b" type="brawler" team="2" x="180"/>
    <At tick="0" unit="a"><Cast skill="underbrush_run"/></At><At tick="1" unit="a"><Move x="700" y="0"/></At>
    <At tick="45" unit="a"><Move x="1100" y="0"/></At>
    <Expect tick="10" unit="a" that="x == b.x and b.x == 180 and deflection == 0.28 and mana == 965"/>
    <Expect tick="0..44" unit="a" that="y == 0"/>
    <Expect tick="63" unit="a" that="abs(y) == 124"/>
    <Expect tick="79" unit="a" buffs="woodcraft" that="x == 1100 and y == 0"/>
  </Scenario>
  <Scenario id="it-ends-among-trees" ticks="72">
    <Unit id="a" type="squirrel" team="1"/>
    <At tick="0" unit="a"><Cast skill="underbrush_run"/></At><At tick="1" unit="a"><Move x="550" y="0"/></At>
    <Expect tick="69" unit="a" that="x == 550 and ready(underbrush_run)"/>
    <Expect tick="70" unit="a" event="movedAside" that="x == 624 and y == 0"/>
  </Scenario>
</Riposte>
