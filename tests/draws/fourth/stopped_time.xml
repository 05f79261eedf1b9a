<!-- Follows Chronosphere: freezes and reveals all in an area, except the caster and its units, who race through it. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="sight" default="200"/><Vision sight="sight"/>
  <Skill id="stopped_time" aim="point" range="500" cost="125/200/275" cooldown="155/145/135s" state="Casting">
    <Sequence><Wait time="0.35s"/><Commit/><CreateZone zone="stopped_time"/></Sequence>
  </Skill>
  <Zone id="stopped_time" radius="500" duration="3.75/4.25/4.75s" includeUntargetable="true">
    <Reveal radius="475" trueSight="true"/>
    <WhileInside>
      <If test="target == self or target.owner == self"><ApplyBuff buff="unbound"/><Else><ApplyBuff buff="frozen"/></Else></If>
    </WhileInside>
  </Zone>
  <Buff id="frozen" extends="stun" duration="1t" pierce="1" tenacity="false" dispel="none"/>
  <Buff id="unbound" duration="1t"><Modifier attribute="moveSpeed" set="1000"/></Buff>
  <UnitType id="ghost" extends="hero" flags="Stealth"/>
  <UnitType id="caster" extends="hero" skills="stopped_time"/>
  <Scenario ticks="90">
    <Unit id="a" type="caster" team="1"/><Unit id="friend" type="hero" team="1" x="100"/>
    <Unit id="b" type="ghost" team="2" x="700" buffs="debuff_immunity"/>
    <At tick="0" unit="a"><Cast skill="stopped_time" x="400"/></At>
    <Expect tick="10..78" unit="a" that="moveSpeed == 1000 and sees(b) and b.has(Stun) and friend.has(Stun)"/>
    <Expect tick="89" unit="a" that="moveSpeed == 300 and not sees(b) and not b.has(Stun)"/>
  </Scenario>
</Riposte>
