<!-- Autocast: a switch that the player sets, and casts that wait for the player's own orders. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../../configs/stock/control.xml"/>
  <Skill id="mend" aim="unit" range="300" cooldown="1s" state="Casting">
    <Target team="ally"/>
    <Autocast where="target.health &lt; target.maxHealth" prefer="target.health"/>
    <Heal amount="10"/>
  </Skill>
  <Skill id="shout" aim="none" cooldown="3t" level="{level - 1}"><Autocast on="true" every="5t" if="health > 50"/></Skill>
  <Skill id="aim" aim="none"><Autocast casts="false"/><Damage amount="{autocast(aim) ? 1 : 2}"/></Skill>
  <Skill id="pray" aim="none" state="Channelling"><Wait time="5t"/></Skill>
  <Skill id="plain"/>
  <UnitType id="hero" base="Idle" walkState="Run" skills="mend shout aim pray" skillSlots="4">
    <Base attribute="maxHealth" value="100"/><Base attribute="moveSpeed" value="100"/>
    <Recall state="Recalling" time="5t"/>
  </UnitType>

  <Scenario id="it-picks-a-target-while-it-is-on" ticks="30">
    <Unit id="a" type="hero" team="1"/><Unit id="hurt" type="hero" team="1" x="100"/>
    <Unit id="worse" type="hero" team="1" x="200"/><Unit id="far" type="hero" team="1" x="400"/><Unit id="foe" type="hero" team="2"/>
    <At tick="0" unit="a">
      <Damage target="hurt" amount="20"/><Damage target="worse" amount="25"/>
      <Damage target="far" amount="90"/><Damage target="foe" amount="90"/>
    </At>
    <At tick="3" unit="a"><SetAutocast skill="mend"/></At>
    <At tick="20" unit="a"><SetAutocast skill="mend" on="false"/></At>
    <Expect tick="2" unit="a" that="not autocast(mend) and worse.health == 75"/>
    <Expect tick="3" unit="a" event="autocastSwitched" that="autocast(mend) and worse.health == 85"/>
    <Expect tick="13..29" unit="a" that="hurt.health == 90 and worse.health == 85 and far.health == 10"/>
    <Expect tick="0..29" unit="a" event="orderRefused" count="0"/>
  </Scenario>
  <Scenario id="it-waits-for-a-recall-a-move-and-a-channel" ticks="20">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Damage amount="50"/><Recall/><SetAutocast skill="mend"/></At>
    <At tick="3" unit="a"><Move x="1000"/></At>
    <At tick="6" unit="a"><Stop/><Cast skill="pray"/></At>
    <Expect tick="2" unit="a" order="recall"/>
    <Expect tick="0..11" unit="a" that="health == 50"/>
    <Expect tick="12" unit="a" that="health == 60"/>
  </Scenario>
  <Scenario id="the-switch-passes-control-and-outlasts-death" ticks="20">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="1"/>
    <At tick="0" unit="b"><Damage amount="50"/><ApplyBuff buff="taunt" target="a"/></At>
    <At tick="1" unit="a"><SetAutocast skill="mend"/></At>
    <At tick="5" unit="a"><Damage amount="500"/></At>
    <At tick="15" unit="a"><Revive/></At>
    <Expect tick="1..14" unit="a" that="autocast(mend) and b.health == 50"/>
    <Expect tick="15" unit="b" that="health == 60"/>
  </Scenario>
  <Scenario id="it-starts-on-once-learnt-and-keeps-its-rhythm" ticks="30">
    <Unit id="a" type="hero" team="1"/>
    <At tick="7" unit="a"><SetLevel level="2"/></At>
    <At tick="16" unit="a"><RemoveSkill skill="shout"/></At>
    <At tick="22" unit="a"><GrantSkill skill="shout"/></At>
    <Expect tick="0..29" unit="a" event="castStarted" count="3"/>
    <Expect tick="10" unit="a" event="castStarted"/>
    <Expect tick="25" unit="a" event="castStarted"/>
  </Scenario>
  <Scenario id="a-switch-alone-gives-a-second-way-to-cast" ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><Cast skill="aim"/></At>
    <At tick="1" unit="a"><SetAutocast skill="aim"/></At>
    <At tick="3" unit="a"><Cast skill="aim"/></At>
    <At tick="4" unit="a"><GrantSkill skill="plain" slot="3"/><SetAutocast skill="aim"/></At>
    <Expect tick="0..2" unit="a" that="health == 98"/>
    <Expect tick="3" unit="a" that="health == 97"/>
    <Expect tick="4" unit="a" event="orderRefused" reason="notOwned"/>
  </Scenario>
</Riposte>
