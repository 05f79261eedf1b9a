<!-- Two attackers on one tick are paid, between them, for the mana that was there. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="taken"/>
  <Skill id="burn" aim="unit">
    <AddResource resource="mana" amount="-40">
      <Then><Damage amount="{amount}"/><AddResource target="self" resource="taken" amount="{amount}"/></Then>
    </AddResource>
  </Skill>
  <UnitType id="hero" base="Idle" skills="burn"><Base attribute="maxMana" value="50"/></UnitType>

  <Scenario id="mana-burn" ticks="1">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="1"/><Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="burn" target="c"/></At>
    <At tick="0" unit="b"><Cast skill="burn" target="c"/></At>
    <Expect tick="0" unit="c" that="mana == 0 and health == 50 and a.taken == 40 and b.taken == 10"/>
  </Scenario>
  <Scenario id="overhealing-overkill-and-the-dead" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="c" type="hero" team="2"/>
    <At tick="0" unit="c"><Damage amount="7"/><Heal amount="50"><Then><AddResource target="a" resource="taken" amount="{amount}"/></Then></Heal></At>
    <At tick="1" unit="a"><Damage target="c" amount="500"><Then><AddResource target="self" resource="taken" amount="{amount}"/></Then></Damage></At>
    <At tick="2" unit="a"><Damage target="c" amount="500"><Then><AddResource target="self" resource="taken" amount="1"/></Then></Damage></At>
    <Expect tick="0" unit="a" that="taken == 7"/>
    <Expect tick="1..2" unit="a" that="taken == 107"/>
  </Scenario>
</Riposte>
