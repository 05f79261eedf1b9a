<!-- Modifiers of skills have the arithmetic of attributes, and every skill has range, cooldown, cost and charges. -->
<Riposte format="1" tickRate="10">
  <Include path="common/rules.xml"/>
  <Skill id="bolt" flags="Ultimate" aim="unit" range="100" cooldown="2s" cost="100">
    <Value id="damage" amount="100"/><Damage amount="{damage}"/>
  </Skill>
  <Skill id="dart" aim="unit" range="100"><Value id="damage" amount="10"/><Damage amount="{damage}"/></Skill>
  <Skill id="throw" aim="unit" range="100"><Value id="range" amount="7"/><Damage amount="{range}"/></Skill>
  <Skill id="owner"><Value id="gift" amount="3"/></Skill>
  <Buff id="sharp" stacking="stack"><Modifier skill="bolt dart" value="damage" add="10"/></Buff>
  <Buff id="grand"><Modifier skillFlags="Ultimate" value="damage" percent="50"/></Buff>
  <Buff id="double"><Modifier skill="*" value="damage" multiply="2"/></Buff>
  <Buff id="fixed"><Modifier skill="*" value="damage" set="1"/></Buff>
  <Buff id="lens" stacking="independent"><Modifier skill="*" value="range" add="{amount}" group="lens"/></Buff>
  <Buff id="thrift">
    <Modifier skill="*" value="cost" add="-60"/><Modifier skill="bolt" value="charges" add="1"/>
    <Modifier skill="*" value="cooldown" add="-0.5"/>
  </Buff>
  <Buff id="wise"><Modifier skill="dart" value="damage" add="{mana / 10}" live="true"/></Buff>
  <Buff id="dull" kind="debuff"><Modifier skill="*" value="damage" percent="-50"/></Buff>
  <Buff id="immune" duration="2t"><Immunity mode="dormant"/></Buff>
  <UnitType id="hero" extends="body" skills="bolt dart throw"/>

  <Scenario id="arithmetic" ticks="3">
    <Unit id="a" type="hero" team="1" buffs="sharp*2 grand double"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/><Cast skill="dart" target="b"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="fixed"/></At>
    <Expect tick="0" unit="b" that="health == 1000 - 120 * 1.5 * 2 - 30 * 2"/>
    <Expect tick="1" unit="a" that="bolt.damage == 1"/>
    <Expect tick="1" unit="b" that="bolt.damage == 100"/>
  </Scenario>
  <Scenario id="the-strongest-of-a-group-counts" ticks="3">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="150"/>
    <At tick="0" unit="a">
      <ApplyBuff buff="lens" amount="50"/><ApplyBuff buff="lens" amount="20"/><ApplyBuff buff="lens" amount="50"/>
      <Cast skill="dart" target="b"/>
    </At>
    <Expect tick="0" unit="a" that="dart.range == 150 and castRange(dart) == 150 and b.health == 990"/>
  </Scenario>
  <Scenario id="a-files-own-names-win" ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="lens" amount="50"/></At>
    <Expect tick="0" unit="a" that="throw.range == 57 and castRange(throw) == 100"/>
    <Expect tick="0" unit="a" that="owner.gift == 3 and owner.health == 0"/>
  </Scenario>
  <Scenario id="cost-charges-and-cooldown" ticks="17">
    <Unit id="a" type="hero" team="1" buffs="thrift"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/><Cast skill="dart" target="b"/></At>
    <At tick="1" unit="a"><Cast skill="bolt" target="b"/></At>
    <Expect tick="1" unit="a" that="mana == 220 and b.health == 790 and ready(dart) and dart.cost == 0"/>
    <Expect tick="1..13" unit="a" that="charges(bolt) == 0"/>
    <Expect tick="15" unit="a" that="charges(bolt) == 1 and bolt.charges == 2 and bolt.cooldown == 1.5"/>
  </Scenario>
  <Scenario id="live-and-dormant" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="wise dull"/>
    <At tick="1" unit="a"><ApplyBuff buff="immune"/><SetResource resource="mana" value="100"/></At>
    <Expect tick="0" unit="a" that="dart.damage == 20"/>
    <Expect tick="1" unit="a" that="dart.damage == 20 and bolt.damage == 100"/>
    <Expect tick="5" unit="a" that="dart.damage == 10 and bolt.damage == 50"/>
  </Scenario>
</Riposte>
