<!-- A knock-back outweighs a dash, and its victim cannot act meanwhile. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="11">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="foe" type="hero" team="2" x="500"/>
    <At tick="0" unit="a"><Dash x="200" duration="10t" state="Dashing"/></At>
    <At tick="5" unit="foe"><Knockback target="a" distance="100" duration="5t" state="Displaced"/></At>
    <At tick="6" unit="a"><Cast skill="spell"/></At>
    <Expect tick="5..9" unit="a" stack="Displaced Idle"/>
    <Expect tick="10" unit="a" stack="Idle" that="x == 0"/>
  </Scenario>
</Riposte>
