<!-- Control immunity refuses control and nothing else. A spell shield stops one whole spell. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/league-style.xml"/>
  <Scenario ticks="11">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="1"/>
    <Unit id="foe" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="control_immunity" duration="10t"/></At>
    <At tick="2" unit="foe"><ApplyBuff buff="stun" target="a"/><ApplyBuff buff="knock_up" target="a"/><ApplyBuff buff="poison" target="a"/><Knockback target="a" distance="100" duration="5t" state="Displaced"/></At>
    <Expect tick="2" unit="a" buffs="control_immunity poison"/>
    <Expect tick="10" unit="a" stack="Idle" that="x == 0"/>
    <At tick="0" unit="b"><ApplyBuff buff="spell_shield"/></At>
    <At tick="2" unit="foe"><Hit target="b" flags="Spell"><Damage amount="50"/><ApplyBuff buff="stun"/></Hit></At>
    <At tick="3" unit="foe"><Hit target="b" flags="Spell"><Damage amount="50"/><ApplyBuff buff="stun"/></Hit></At>
    <Expect tick="2" unit="b" buffs="" that="health == 1000"/>
    <Expect tick="3" unit="b" buffs="stun" that="health == 950"/>
  </Scenario>
</Riposte>
