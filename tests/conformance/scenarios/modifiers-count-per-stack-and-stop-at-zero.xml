<!-- A modifier counts once for each stack, factors stop at zero, and the lowest set wins before the clamp. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <Attribute id="armor" default="10" min="-50" max="100"/>
  <Buff id="double" stacking="stack"><Modifier attribute="armor" multiply="2"/></Buff>
  <Buff id="cut" stacking="stack"><Modifier attribute="armor" percent="-60"/></Buff>
  <Buff id="flip" stacking="stack"><Modifier attribute="armor" multiply="-1"/></Buff>
  <Buff id="huge"><Modifier attribute="armor" set="500"/></Buff>
  <Buff id="tiny"><Modifier attribute="armor" set="-3"/></Buff>
  <Buff id="copy"><Modifier attribute="armor" add="{armor}"/></Buff>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2"/>
    <Unit id="c" type="hero" team="3"/>
    <At tick="0" unit="a"><ApplyBuff buff="double"/><ApplyBuff buff="double"/><ApplyBuff buff="double"/></At>
    <Expect tick="0" unit="a" that="armor == 80"/>
    <At tick="1" unit="a"><ApplyBuff buff="cut"/></At>
    <Expect tick="1" unit="a" that="armor == 32"/>
    <At tick="2" unit="a"><ApplyBuff buff="cut"/></At>
    <Expect tick="2" unit="a" that="armor == 0"/>
    <At tick="3" unit="a"><ApplyBuff buff="huge"/></At>
    <Expect tick="3" unit="a" that="armor == 100"/>
    <At tick="4" unit="a"><ApplyBuff buff="tiny"/></At>
    <Expect tick="4" unit="a" that="armor == -3"/>
    <At tick="0" unit="b"><ApplyBuff buff="flip"/><ApplyBuff buff="flip"/></At>
    <Expect tick="0" unit="b" that="armor == 0"/>
    <At tick="0" unit="c"><ApplyBuff buff="copy"/><ApplyBuff buff="double"/></At>
    <Expect tick="0..4" unit="c" that="armor == 40"/>
  </Scenario>
</Riposte>
