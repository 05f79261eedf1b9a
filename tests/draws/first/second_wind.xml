<!-- Follows Chakra Magic: gives mana and shortens basic cooldowns, by more on oneself. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="second_wind" aim="unit" range="900" cooldown="19/16/13/10s" state="Casting" flags="Restoring">
    <Target team="ally" lacks="Structure"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <Script code="boost := target == self ? 1.3 : 1"/>
      <AddResource resource="mana" amount="{boost * byLevel(105, 170, 235, 300)}"/>
      <ReduceCooldown time="{boost * byLevel(3, 4, 5, 6)}s" except="Ultimate Restoring"/>
    </Sequence>
  </Skill>
  <Flags>Restoring</Flags>
  <Skill id="basic" aim="none" cooldown="10s" cost="500"><Heal amount="1"/></Skill>
  <Skill id="great" aim="none" cooldown="10s" flags="Ultimate"><Heal amount="1"/></Skill>
  <UnitType id="caster" extends="hero" skills="second_wind basic great"/>
  <Scenario ticks="7">
    <Unit id="a" type="caster"/>
    <At tick="0" unit="a"><Cast skill="basic"/><Cast skill="great"/><Cast skill="second_wind" target="a"/></At>
    <Expect tick="6" unit="a" tolerance="0.01" that="mana == 636.5 and cooldown(great) - cooldown(basic) == 3.9"/>
  </Scenario>
</Riposte>
