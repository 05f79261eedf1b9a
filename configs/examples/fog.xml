<!-- For the examples that need vision. A unit sees less far while it has the buff `night`. -->
<Riposte format="2">
  <Include path="common.xml"/>

  <Attribute id="daySight" default="1800"/>
  <Attribute id="nightSight" default="800"/>
  <Attribute id="darkness"/>
  <Attribute id="sight" default="{darkness ? nightSight : daySight}"/>
  <Buff id="night" dispel="none" persist="true"><Modifier attribute="darkness" set="1"/></Buff>
  <Vision sight="sight"/>

  <Scenario id="night-shortens-sight" ticks="1">
    <Unit id="a" type="hero" team="1" buffs="night"/><Unit id="b" type="hero" team="2" x="1000"/>
    <Expect tick="0" unit="a" that="b.sees(a) and not sees(b)"/>
  </Scenario>
</Riposte>
