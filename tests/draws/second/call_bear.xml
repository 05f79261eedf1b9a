<!-- Follows Summon Spirit Bear: a companion that holds items, fights only near its keeper, and hurts it by dying. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="call_bear" aim="none" cost="75" cooldown="120s" state="Casting">
    <Sequence><Wait time="0.5s"/><Commit/><Summon type="bear" distance="100" limit="1" endsWithOwner="true"/></Sequence>
  </Skill>
  <Weapon id="paws" extends="sword" cycle="1.5s"><Targets where="distance(owner) &lt;= 1100"/></Weapon>
  <UnitType id="bear" extends="hero" weapons="paws" buffs="bond" itemSlots="6">
    <Base attribute="maxHealth" value="1500"/><Base attribute="healthRegen" value="3"/>
    <Base attribute="moveSpeed" value="310"/><Base attribute="magicResist" value="0.25"/>
  </UnitType>
  <Buff id="bond"><On signal="death"><Damage target="owner" credit="other" amount="{0.2 * owner.maxHealth}" type="pure"/></On></Buff>
  <UnitType id="caster" extends="hero" skills="call_bear"/>
  <Scenario ticks="70">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="200"/>
    <At tick="0" unit="a"><Cast skill="call_bear"/></At>
    <At tick="12" unit="a"><Attack unit="lastSummon(bear)" target="b"/></At>
    <At tick="20" unit="a"><Teleport x="-2000"/></At>
    <At tick="65" unit="b"><Damage target="a.lastSummon(bear)" amount="1500"/></At>
    <Expect tick="69" unit="a" that="health == 1600 and b.health == 1900"/>
  </Scenario>
</Riposte>
