<!-- An attached unit is where its carrier holds it, for as long as its buff is awake. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Buff id="dragged" kind="debuff" duration="1s"><Attach distance="-50"/></Buff>
  <Buff id="immune" duration="2t"><Immunity mode="dormant"/></Buff>
  <Buff id="ankh"><On signal="death"><Revive/></On></Buff>
  <UnitType id="hero" base="Idle"><Base attribute="moveSpeed" value="100"/></UnitType>

  <Scenario id="through-walks-and-teleports" ticks="13">
    <Unit id="b" type="hero" team="2" y="300"/><Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/><Move x="5000" y="0"/></At>
    <At tick="4" unit="b"><Teleport unit="a" x="1000" y="0"/></At>
    <Expect tick="0..9" unit="b" that="x == a.x - 50 and y == 0"/>
    <Expect tick="10..12" unit="b" buffs="" that="x == 1010"/>
  </Scenario>
  <Scenario id="an-immunity-lets-go-for-a-time" ticks="5">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/><Move x="5000" y="0"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="immune"/></At>
    <Expect tick="1..3" unit="b" that="x == -30"/>
    <Expect tick="4" unit="b" that="x == 0"/>
  </Scenario>
  <Scenario id="the-carrier-dies-or-goes" ticks="4">
    <Unit id="a" type="hero"/><Unit id="b" type="hero"/><Unit id="c" type="hero"/><Unit id="d" type="hero"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/></At>
    <At tick="0" unit="c"><ApplyBuff buff="dragged" target="d"/></At>
    <At tick="2" unit="a"><Damage amount="100"/><Despawn target="c"/></At>
    <Expect tick="3" unit="b" buffs="" event="buffEnded" reason="targetLost"/>
    <Expect tick="3" unit="d" buffs=""/>
  </Scenario>
  <Scenario id="the-carrier-dies-and-revives-at-once" ticks="4">
    <Unit id="a" type="hero" buffs="ankh"/><Unit id="b" type="hero"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/></At>
    <At tick="2" unit="a"><Damage amount="100"/></At>
    <Expect tick="1" unit="b" buffs="dragged"/>
    <Expect tick="2" unit="a" event="unitRevived"/>
    <Expect tick="2" unit="b" buffs="" event="buffEnded" reason="targetLost"/>
  </Scenario>
  <Scenario id="the-carrier-dies-while-the-buff-is-dormant" ticks="4">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="immune"/><Damage target="a" amount="100"/></At>
    <Expect tick="3" unit="b" buffs="immune" event="buffEnded" reason="targetLost"/>
  </Scenario>
  <Scenario id="two-cannot-carry-each-other" ticks="3">
    <Unit id="a" type="hero"/><Unit id="b" type="hero" x="300"/>
    <At tick="0" unit="a"><ApplyBuff buff="dragged" target="b"/></At>
    <At tick="0" unit="b"><ApplyBuff buff="dragged" target="a"/></At>
    <Expect tick="0..2" unit="a" buffs="" that="x == 0"/>
    <Expect tick="0..2" unit="b" buffs="" that="x == 300"/>
  </Scenario>
</Riposte>
