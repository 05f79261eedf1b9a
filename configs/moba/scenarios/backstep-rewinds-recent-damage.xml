<!-- Backstep gives back what was lost in the last 2 s, once. He also regains 0.3% of his health a second. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="100">
    <Unit id="a" type="horolog" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="1" unit="b"><Damage amount="300" target="a"/></At>
    <At tick="40" unit="b"><Damage amount="200" target="a"/></At>
    <At tick="65" unit="b"><Damage amount="50" target="a"/></At>
    <Expect tick="69" unit="a" that="health == maxHealth - 550 + 2 * 0.003 * maxHealth"/>
    <At tick="70" unit="a"><Cast skill="backstep" x="-400" y="0"/></At>
    <Expect tick="70" unit="a" that="health == maxHealth - 300 + 2 * 0.003 * maxHealth"/>
    <Expect tick="79" unit="a" that="x == -400"/>
    <At tick="80" unit="a"><ResetCooldown/><Cast skill="backstep" x="0" y="0"/></At>
    <Expect tick="80..89" unit="a" that="health == maxHealth - 300 + 2 * 0.003 * maxHealth"/>
  </Scenario>
</Riposte>
