<!-- Follows Mana Break: attacks burn mana, and hurt by half of what burnt. An illusion burns a quarter as much. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="mana_rend" passive="mana_rend"/>
  <Buff id="mana_rend" extends="breakable">
    <On signal="hit" attacks="only" if="not other.has(Immune)">
      <AddResource target="other" resource="mana"
                   amount="{-(byLevel(25, 30, 35, 40) + other.maxMana * byLevel(1.6, 2.4, 3.2, 4) / 100) * (owner ? 0.25 : 1)}">
        <Then><Damage amount="{amount / 2}" type="physical"/></Then>
      </AddResource>
    </On>
  </Buff>
  <UnitType id="caster" extends="hero" skills="mana_rend"/>
  <Scenario ticks="25">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><SetResource target="b" resource="mana" value="51"/><Attack target="b"/></At>
    <Expect tick="5" unit="b" that="mana == 10 and health == 1879.5"/>
    <Expect tick="24" unit="b" that="mana == 0 and health == 1774.5"/>
  </Scenario>
</Riposte>
