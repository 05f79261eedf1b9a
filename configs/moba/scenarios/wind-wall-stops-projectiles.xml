<!-- For 4 s the wall stops the spells and attacks of enemies, and lets those of allies through. -->
<Riposte format="2" tickRate="30">
  <Include path="arena.xml"/>
  <Scenario ticks="160">
    <Unit id="a" type="sirocco" team="1"/>
    <Unit id="friend" type="nerys" team="1" x="-50"/>
    <Unit id="b" type="brack" team="2" x="550"/>
    <Unit id="c" type="vesper" team="2" x="500" y="50"/>
    <At tick="0" unit="a"><Cast skill="wind_wall" x="100" y="0"/></At>
    <At tick="1" unit="b"><Cast skill="anvil_toss" target="a"/></At>
    <At tick="1" unit="c"><Attack target="a"/></At>
    <At tick="1" unit="friend"><Cast skill="briar_bind" x="500" y="50"/></At>
    <Expect tick="0..120" unit="a" lacks="Stun" that="health == maxHealth"/>
    <Expect tick="25" unit="c" has="Root"/>
    <At tick="121" unit="b"><ResetCooldown/><Cast skill="anvil_toss" target="a"/></At>
    <Expect tick="159" unit="a" has="Stun" that="health &lt; maxHealth"/>
  </Scenario>
</Riposte>
