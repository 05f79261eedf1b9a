<!-- Names are any Unicode word, and lists take spaces, commas or bars. -->
<Riposte format="1" tickRate="10">
  <Flags>移动,眩晕|定身 Élan</Flags>
  <Attribute id="护甲" default="5"/>
  <State id="待机"/>
  <State id="奔跑" flags="移动 | Élan" priority="10" conflicts="眩晕, 定身"/>
  <State id="晕" flags="眩晕" priority="80"/>
  <Buff id="破甲" kind="debuff" state="晕" duration="3t" stacking="stack"><Modifier attribute="护甲" add="-2"/></Buff>
  <Skill id="雷击"><Sequence><ApplyBuff buff="破甲"/><ApplyBuff buff="破甲"/><Damage amount="{target.护甲 + 护甲}"/></Sequence></Skill>
  <Weapon id="步枪" fireMode="auto" rpm="600" magSize="3"/>
  <UnitType id="英雄" base="待机" skills="雷击" weapons="步枪"/>
  <Scenario ticks="6">
    <Unit id="甲" type="英雄" team="1"/>
    <Unit id="乙" type="英雄" team="2"/>
    <At tick="0" unit="乙"><PushState state="奔跑"/></At>
    <Expect tick="0" unit="乙" has="移动,Élan" lacks="眩晕|定身" weapon="步枪"/>
    <At tick="1" unit="甲"><Cast skill="雷击" target="乙"/></At>
    <Expect tick="1..4" unit="乙" stack="晕 待机" buffs="破甲*2" that="护甲 == 1 and health == 90 and has(眩晕)"/>
    <Expect tick="5" unit="乙" stack="待机" buffs=""/>
  </Scenario>
</Riposte>
