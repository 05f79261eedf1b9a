<!-- Hitches a cart and gallops through units, trampling each enemy once. Meanwhile an ally can be tossed into the cart,
     where it fights on and cannot be harmed. It is left behind if the horse is moved far at once. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Attribute id="strength"/>
  <Skill id="draught_horse" aim="none" cost="75" cooldown="35s" refusedBy="NoCast">
    <Value id="time" amount="6"/><Value id="trampling" amount="2/2.5/3"/>
    <ApplyBuff buff="cart"/>
  </Skill>
  <State id="Galloping" priority="-20" passes="units"/>
  <Buff id="cart" state="Galloping" duration="{draught_horse.time}s" dispel="none">
    <Modifier attribute="moveSpeed" set="550"/>
    <Aura buff="trampled" radius="105" team="enemy" lacks="Structure" linger="{draught_horse.time}s"/>
    <OnApplied><GrantSkill skill="give_a_lift" slot="2"/></OnApplied>
    <On signal="moved" if="amount > 600"><Run effects="empty_the_cart"/></On>
    <OnEnded><RemoveSkill skill="give_a_lift"/><Run effects="empty_the_cart"/></OnEnded>
  </Buff>
  <Buff id="trampled" kind="debuff" dispel="none">
    <OnApplied>
      <Damage amount="{source.strength * draught_horse.trampling}" type="magical"/>
      <ApplyBuff buff="slow" amount="100" duration="3s"/>
    </OnApplied>
  </Buff>

  <Skill id="give_a_lift" aim="unit" range="250" cost="75" cooldown="30s" refusedBy="NoCast">
    <Target team="ally" has="Hero" includeSelf="false"/>
    <Pull duration="0.5s" height="450" state="Riding">
      <OnArrive><If test="remaining(cart) > 0"><ApplyBuff buff="riding"/></If></OnArrive>
    </Pull>
  </Skill>
  <State id="Riding" flags="NoMove Invulnerable Untargetable" priority="-10" force="50"/>
  <Buff id="riding" extends="invulnerable" state="Riding" duration="8s">
    <Attach distance="-100"/>
    <Modifier attribute="attackRange" add="{has(Ranged) ? 0 : 200}"/>
  </Buff>
  <Effects id="empty_the_cart">
    <ForEach team="ally" includeUntargetable="true"><RemoveBuff buff="riding" from="source"/></ForEach>
  </Effects>

  <UnitType id="brawler" extends="hero" radius="24" solid="true"/>
  <UnitType id="horse" extends="brawler" skills="draught_horse" skillSlots="2"><Base attribute="strength" value="50"/></UnitType>

  <Scenario id="each-enemy-is-trampled-once" ticks="50">
    <Unit id="a" type="horse" team="1"/><Unit id="b" type="brawler" team="2" x="275"/>
    <At tick="0" unit="a"><Cast skill="draught_horse"/></At><At tick="1" unit="a"><Move x="550" y="0"/></At>
    <At tick="25" unit="a"><Move x="0" y="0"/></At>
    <Expect tick="10" unit="a" that="x == b.x and y == 0"/>
    <Expect tick="49" unit="b" has="Slow" that="health == 1900 and x == 275 and a.x == 0"/>
  </Scenario>
  <Scenario id="a-rider-fights-and-is-set-down" ticks="123">
    <Unit id="a" type="horse" team="1"/><Unit id="c" type="brawler" team="1" y="200"/>
    <Unit id="b" type="brawler" team="2" x="450" y="300"/>
    <At tick="0" unit="a"><Cast skill="draught_horse"/></At><At tick="1" unit="a"><Cast skill="give_a_lift" target="c"/></At>
    <At tick="12" unit="a"><Move x="550" y="0"/></At>
    <At tick="40" unit="c"><Attack target="b"/></At>
    <At tick="41" unit="b"><Damage target="c" amount="500"/></At>
    <At tick="45" unit="c"><Stop/></At>
    <Expect tick="12..119" unit="c" that="x == a.x - 100 and y == 0 and health == 2000"/>
    <Expect tick="45" unit="b" that="health == 1900"/>
    <Expect tick="122" unit="c" buffs="" that="attackRange == 150 and distance(a) >= 48"/>
  </Scenario>
  <Scenario id="a-long-blink-leaves-the-rider" ticks="22">
    <Unit id="a" type="horse" team="1"/><Unit id="c" type="brawler" team="1" x="200"/>
    <At tick="0" unit="a"><Cast skill="draught_horse"/></At><At tick="1" unit="a"><Cast skill="give_a_lift" target="c"/></At>
    <At tick="15" unit="a"><Teleport x="500" y="0"/></At>
    <At tick="20" unit="a"><Teleport x="2000" y="0"/></At>
    <Expect tick="21" unit="c" buffs="" that="x == 400"/>
  </Scenario>
</Riposte>
