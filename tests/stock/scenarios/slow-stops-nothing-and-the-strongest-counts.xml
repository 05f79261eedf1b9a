<!-- A slow only changes the speed. -->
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
    <At tick="2" unit="foe"><ForEach team="enemy"><ApplyBuff buff="slow"/></ForEach></At>
    <Expect tick="1" unit="runner" has="Move"/>
    <Expect tick="2..4" unit="runner" has="Slow Move"/>
    <Expect tick="1" unit="attacker" has="Attack"/>
    <Expect tick="2..4" unit="attacker" has="Slow Attack"/>
    <Expect tick="1" unit="reloader" has="Reload"/>
    <Expect tick="2..4" unit="reloader" has="Slow Reload"/>
    <Expect tick="1" unit="caster" has="Cast"/>
    <Expect tick="2..4" unit="caster" has="Slow Cast"/>
    <Expect tick="1" unit="channeller" has="Channel"/>
    <Expect tick="2..4" unit="channeller" has="Slow Channel"/>
    <Expect tick="1" unit="dasher" has="Dash"/>
    <Expect tick="2..4" unit="dasher" has="Slow Dash"/>
    <Expect tick="1" unit="recaller" has="Recall"/>
    <Expect tick="2..4" unit="recaller" has="Slow Recall"/>
    <Expect tick="22" unit="caster" buffs="" lacks="Slow"/>

    <!-- Items still work. -->
    <Unit id="shopper" type="hero" team="1"/>
    <At tick="4" unit="shopper"><Cast skill="item"/></At>
    <Expect tick="4" unit="shopper" event="castStarted"/>

    <!-- The default is 30%. A stronger one takes over for as long as it lasts. -->
    <At tick="5" unit="runner"><ApplyBuff buff="slow" duration="5t" amount="80"/></At>
    <Expect tick="2..4" unit="runner" that="moveSpeed == 210"/>
    <Expect tick="5..9" unit="runner" that="moveSpeed == 60"/>
    <Expect tick="10..21" unit="runner" that="moveSpeed == 210"/>
    <Expect tick="22" unit="runner" that="moveSpeed == 300"/>
  </Scenario>
</Riposte>
