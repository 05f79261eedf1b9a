<!-- Follows Stampede: every allied hero runs at full speed through units, and tramples each enemy once. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="strength" default="50"/>
  <State id="Stampeding" priority="-20" passes="units"/>
  <Skill id="great_charge" aim="none" cost="150/200/250" cooldown="100/95/90s" refusedBy="NoCast">
    <Value id="lasts" amount="3.5/4/4.5s"/>
    <ForEach team="ally" has="Hero"><ApplyBuff buff="great_charge"/><CreateZone zone="hooves" attach="target"/></ForEach>
  </Skill>
  <Buff id="great_charge" state="Stampeding" duration="{great_charge.lasts}" dispel="none"><Modifier attribute="moveSpeed" set="550"/></Buff>
  <Zone id="hooves" radius="105" duration="{great_charge.lasts}" team="enemy" lacks="Structure">
    <OnEnter><ApplyBuff buff="trampled"/></OnEnter>
  </Zone>
  <Buff id="trampled" kind="debuff" duration="{great_charge.lasts}" stacking="ignore" dispel="none">
    <OnApplied>
      <Damage amount="{source.strength * byLevel(2, 2.5, 3)}" type="magical"/><ApplyBuff buff="slow" amount="100" duration="3s"/>
    </OnApplied>
  </Buff>
  <UnitType id="caster" extends="hero" skills="great_charge"/>
  <Scenario ticks="30">
    <Unit id="a" type="caster" team="1"/><Unit id="friend" type="hero" team="1" x="800"/><Unit id="b" type="hero" team="2" x="400"/>
    <At tick="0" unit="a"><Cast skill="great_charge"/><Move x="800"/></At><At tick="0" unit="friend"><Move x="0"/></At>
    <Expect tick="29" unit="b" that="health == 1900 and moveSpeed == 0 and friend.moveSpeed == 550"/>
  </Scenario>
</Riposte>
