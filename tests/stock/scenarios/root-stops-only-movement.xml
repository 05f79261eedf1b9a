<!-- A rooted unit still fights and casts. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Scenario ticks="23">
    <!-- Each ordinary state is under way when it lands on tick 2, and is tried again on tick 4. -->
    <Unit id="foe" type="hero" team="2" x="100"/>
    <Unit id="runner" type="hero" team="1"/>
    <Unit id="attacker" type="hero" team="1"/>
    <Unit id="reloader" type="hero" team="1"/>
    <Unit id="caster" type="hero" team="1"/>
    <Unit id="channeller" type="hero" team="1"/>
    <Unit id="dasher" type="hero" team="1"/>
    <Unit id="recaller" type="hero" team="1"/>
    <At tick="0" unit="runner"><Move x="-900" y="0"/></At>
    <At tick="0" unit="attacker"><Attack target="foe"/></At>
    <At tick="0" unit="reloader"><AddAmmo magazine="-1"/><Press button="reload"/></At>
    <At tick="0" unit="caster"><Cast skill="spell"/></At>
    <At tick="0" unit="channeller"><Cast skill="channel"/></At>
    <At tick="0" unit="dasher"><Dash x="-200" duration="10t" state="Dashing"/></At>
    <At tick="0" unit="recaller"><Recall/></At>
    <At tick="2" unit="foe"><ForEach team="enemy"><ApplyBuff buff="root"/></ForEach></At>
    <At tick="4" unit="runner"><Move x="-900" y="0"/></At>
    <At tick="4" unit="dasher"><Dash x="-200" duration="10t" state="Dashing"/></At>
    <At tick="4" unit="recaller"><Recall/></At>
    <Expect tick="1" unit="runner" has="Move"/>
    <Expect tick="2..21" unit="runner" has="Root" lacks="Move"/>
    <Expect tick="1" unit="attacker" has="Attack"/>
    <Expect tick="2..4" unit="attacker" has="Root Attack"/>
    <Expect tick="1" unit="reloader" has="Reload"/>
    <Expect tick="2..4" unit="reloader" has="Root Reload"/>
    <Expect tick="1" unit="caster" has="Cast"/>
    <Expect tick="2..4" unit="caster" has="Root Cast"/>
    <Expect tick="1" unit="channeller" has="Channel"/>
    <Expect tick="2..4" unit="channeller" has="Root Channel"/>
    <Expect tick="1" unit="dasher" has="Dash"/>
    <Expect tick="2..21" unit="dasher" has="Root" lacks="Dash"/>
    <Expect tick="1" unit="recaller" has="Recall"/>
    <Expect tick="2..21" unit="recaller" has="Root" lacks="Recall"/>
    <Expect tick="22" unit="caster" buffs="" lacks="Root"/>

    <!-- Items still work. -->
    <Unit id="shopper" type="hero" team="1"/>
    <At tick="4" unit="shopper"><Cast skill="item"/></At>
    <Expect tick="4" unit="shopper" event="castStarted"/>
  </Scenario>
</Riposte>
