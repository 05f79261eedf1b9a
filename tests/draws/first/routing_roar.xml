<!-- Follows Savage Roar: enemies round the caster and its bear run for their own base. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <State id="Routed" extends="Afraid" compel="goHome"/>
  <Skill id="routing_roar" aim="none" cost="50" cooldown="29/26/23/20s" state="Casting">
    <Sequence>
      <Wait time="0.1s"/><Commit/><Run effects="roar"/>
      <ForEach owned="true" types="bear" as="proxy"><Run effects="roar"/></ForEach>
    </Sequence>
  </Skill>
  <Effects id="roar"><ForEach at="self" radius="350" team="enemy" has="Hero"><ApplyBuff buff="routed"/></ForEach></Effects>
  <Buff id="routed" extends="fear" state="Routed" duration="1.1/1.4/1.7/2s"><Modifier attribute="moveSpeed" percent="20"/></Buff>
  <UnitType id="bear" extends="hero"/>
  <UnitType id="caster" extends="hero" skills="routing_roar"/>
  <UnitType id="victim" extends="hero" respawn="10s"/>
  <Scenario ticks="60">
    <Unit id="a" type="caster" team="1" level="4"/><Unit id="b" type="victim" team="2" x="-2000"/>
    <Unit id="homeless" type="hero" team="2" x="-100"/>
    <At tick="0" unit="b"><Teleport x="1200"/></At>
    <At tick="0" unit="a"><Summon type="bear" x="1000"/><Cast skill="routing_roar"/></At>
    <Expect tick="59" unit="b" that="x == 1200 - 720 and y == 0 and homeless.x == -100 - 720"/>
  </Scenario>
</Riposte>
