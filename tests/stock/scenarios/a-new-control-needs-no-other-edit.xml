<!-- Two definitions make a new kind of control. The ordinary states, tenacity and the profiles already know it. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/dota-style.xml"/>
  <Include path="../../../configs/stock/league-style.xml"/>
  <Flags>Pacified</Flags>
  <State id="Pacified" extends="Restricted" flags="Control Pacified NoAttack NoCast"/>
  <Buff id="pacify" extends="control" state="Pacified"/>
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
    <At tick="2" unit="foe"><ForEach team="enemy"><ApplyBuff buff="pacify"/></ForEach></At>
    <At tick="4" unit="attacker"><Attack target="foe"/></At>
    <At tick="4" unit="caster"><Cast skill="spell"/></At>
    <At tick="4" unit="channeller"><Cast skill="channel"/></At>
    <At tick="4" unit="recaller"><Recall/></At>
    <Expect tick="1" unit="runner" has="Move"/>
    <Expect tick="2..4" unit="runner" has="Pacified Move"/>
    <Expect tick="1" unit="attacker" has="Attack"/>
    <Expect tick="2..21" unit="attacker" has="Pacified" lacks="Attack"/>
    <Expect tick="1" unit="reloader" has="Reload"/>
    <Expect tick="2..4" unit="reloader" has="Pacified Reload"/>
    <Expect tick="1" unit="caster" has="Cast"/>
    <Expect tick="2..21" unit="caster" has="Pacified" lacks="Cast"/>
    <Expect tick="1" unit="channeller" has="Channel"/>
    <Expect tick="2..21" unit="channeller" has="Pacified" lacks="Channel"/>
    <Expect tick="1" unit="dasher" has="Dash"/>
    <Expect tick="2..4" unit="dasher" has="Pacified Dash"/>
    <Expect tick="1" unit="recaller" has="Recall"/>
    <Expect tick="2..21" unit="recaller" has="Pacified" lacks="Recall"/>
    <Expect tick="22" unit="caster" buffs="" lacks="Pacified"/>

    <!-- Items still work. -->
    <Unit id="shopper" type="hero" team="1"/>
    <At tick="4" unit="shopper"><Cast skill="item"/></At>
    <Expect tick="4" unit="shopper" event="castStarted"/>

    <!-- Every answer to control answers this one too. -->
    <Unit id="tough" type="hero" team="1"/>
    <At tick="0" unit="tough"><ApplyBuff buff="grit"/></At>
    <Unit id="unstopped" type="hero" team="1"/>
    <At tick="0" unit="unstopped"><ApplyBuff buff="unstoppable"/></At>
    <Unit id="dormant" type="hero" team="1"/>
    <At tick="0" unit="dormant"><ApplyBuff buff="debuff_immunity"/></At>
    <Unit id="immune" type="hero" team="1"/>
    <At tick="0" unit="immune"><ApplyBuff buff="control_immunity"/></At>
    <Unit id="dispelled" type="hero" team="1"/>
    <At tick="4" unit="dispelled"><Run effects="basic_dispel"/></At>
    <Expect tick="3" unit="dispelled" has="Pacified"/>
    <Expect tick="4" unit="dispelled" buffs=""/>
    <Unit id="cleansed" type="hero" team="1"/>
    <At tick="4" unit="cleansed"><Run effects="cleanse"/></At>
    <Expect tick="3" unit="cleansed" has="Pacified"/>
    <Expect tick="4" unit="cleansed" buffs=""/>
    <Expect tick="11" unit="tough" has="Pacified"/>
    <Expect tick="12" unit="tough" lacks="Pacified"/>
    <Expect tick="2" unit="unstopped" buffs="unstoppable pacify" lacks="Pacified"/>
    <Expect tick="2" unit="dormant" buffs="debuff_immunity pacify" lacks="Pacified"/>
    <Expect tick="2" unit="immune" buffs="control_immunity"/>
  </Scenario>
</Riposte>
