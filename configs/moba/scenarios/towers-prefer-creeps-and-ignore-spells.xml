<!-- A tower shoots the creep though the hero is nearer, and only basic attacks hurt it. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="60">
    <Unit id="tower" type="tower" team="1"/>
    <Unit id="a" type="brack" team="2" x="300"/>
    <Unit id="creep" type="footman" team="2" x="600"/>
    <At tick="0" unit="creep"><ApplyBuff buff="root" duration="2s"/></At>
    <At tick="0" unit="a"><Damage amount="100" target="tower"/><ApplyBuff buff="stun" target="tower"/></At>
    <Expect tick="0..29" unit="tower" lacks="Stun" that="health == maxHealth"/>
    <Expect tick="29" unit="creep" that="health == maxHealth - tower.attackDamage and a.health == a.maxHealth"/>
    <At tick="30" unit="a"><Attack target="tower"/></At>
    <Expect tick="59" unit="tower" that="health &lt; maxHealth"/>
  </Scenario>
</Riposte>
