<!-- A designer's own names win over built-in properties, and may match an element's name. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Flags>Dash</Flags>
  <Attribute id="level" default="1"/><Attribute id="armor" default="2"/><Attribute id="x" default="4"/>
  <Attribute id="speed" default="8"/><Attribute id="range" default="16"/>
  <State id="Move" flags="Move" priority="10"/>
  <State id="Dash" flags="Dash" priority="20"/>
  <State id="Stealth" priority="-1"/>
  <Skill id="sum" range="300"><Damage amount="{level + armor + target.x + speed + range}"/></Skill>
  <UnitType id="hero" base="Idle" skills="sum">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="b"><PushState state="Move"/><PushState state="Dash"/><PushState state="Stealth"/></At>
    <At tick="0" unit="a"><Cast skill="sum" target="b"/></At>
    <Expect tick="0" unit="b" stack="Dash Move Idle Stealth" that="health == 969 and has(Dash) and distance(a) == 300"/>
  </Scenario>
</Riposte>
