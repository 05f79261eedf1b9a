<!-- A written time rounds up to whole ticks, a computed one to the nearest, and neither to zero. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Attribute id="level" default="1"/>
  <Buff id="mark"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <Unit id="d" type="hero" team="4"/>
    <Unit id="e" type="hero" team="5"/>
    <Unit id="f" type="hero" team="6"/>
    <Unit id="g" type="hero" team="7"/>
    <Unit id="h" type="hero" team="8"/>
    <At tick="0" unit="a"><ApplyBuff buff="mark" duration="0.21s"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="mark" duration="{0.24}s"/></At>
    <At tick="0" unit="c"><ApplyBuff buff="mark" duration="{level / 4}s"/></At>
    <At tick="0" unit="d"><ApplyBuff buff="mark" duration="{level - 5}s"/></At>
    <At tick="0" unit="e"><ApplyBuff buff="mark" duration="300ms"/></At>
    <At tick="0" unit="f"><ApplyBuff buff="mark" duration="0.30001s"/></At>
    <At tick="0" unit="g"><ApplyBuff buff="mark" duration="{level * 2.4}t"/></At>
    <At tick="0" unit="h"><ApplyBuff buff="mark" duration="{level * 249}ms"/></At>
    <Expect tick="2" unit="a" buffs="mark"/>
    <Expect tick="3" unit="a" buffs=""/>
    <Expect tick="1" unit="b" buffs="mark"/>
    <Expect tick="2" unit="b" buffs=""/>
    <Expect tick="2" unit="c" buffs="mark"/>
    <Expect tick="3" unit="c" buffs=""/>
    <Expect tick="0" unit="d" buffs="mark"/>
    <Expect tick="1" unit="d" buffs=""/>
    <Expect tick="2" unit="e" buffs="mark"/>
    <Expect tick="3" unit="e" buffs=""/>
    <Expect tick="3" unit="f" buffs="mark"/>
    <Expect tick="4" unit="f" buffs=""/>
    <Expect tick="1" unit="g" buffs="mark"/>
    <Expect tick="2" unit="g" buffs=""/>
    <Expect tick="1" unit="h" buffs="mark"/>
    <Expect tick="2" unit="h" buffs=""/>
  </Scenario>
</Riposte>
