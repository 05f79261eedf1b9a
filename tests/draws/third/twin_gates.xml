<!-- Follows Fiend's Gate: two gates, through which any hero can channel to the other side. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="twin_gates" aim="point" cost="175" cooldown="110/105/100s" state="Casting" if="distanceTo(point.x, point.y) >= 1500">
    <Value id="lasts" amount="20s"/>
    <Sequence>
      <Summon type="gate" distance="150" duration="{twin_gates.lasts}"/>
      <Summon type="gate" overWalls="true" duration="{twin_gates.lasts}"/>
    </Sequence>
  </Skill>
  <UnitType id="gate" base="Idle"/>
  <Order id="enter_gate" aim="unit" range="200" refusedBy="NoMove" if="has(Hero)">
    <Target types="gate"/><ApplyBuff target="self" buff="entering" other="target"/>
  </Order>
  <Buff id="entering" state="Channelling" duration="3.5s" dispel="none">
    <Var id="way_in" value="{other}"/>
    <OnExpired>
      <ForEach types="gate" where="target != way_in and target.owner == way_in.owner"><Teleport at="target" overWalls="true"/></ForEach>
    </OnExpired>
  </Buff>
  <UnitType id="caster" extends="hero" skills="twin_gates"/>
  <Scenario ticks="80">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="5100"/>
    <At tick="0" unit="a"><Cast skill="twin_gates" x="1000"/><Cast skill="twin_gates" x="5000"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="condition"/>
    <At tick="2" unit="b"><Issue order="enter_gate" target="a.lastSummon(gate)"/></At>
    <Expect tick="71" unit="b" that="x == 5100"/><Expect tick="79" unit="b" that="x == 150"/>
  </Scenario>
</Riposte>
