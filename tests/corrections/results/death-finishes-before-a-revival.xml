<!-- Wherever a Revive is written, the death is whole first: buffs and casts end, and the killer is paid once. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/><State id="Dancing" priority="1"/>
  <Resource id="kills" persist="true"/><Resource id="deaths" persist="true"/><Resource id="rebirths" persist="true"/>
  <Buff id="books" persist="true">
    <On signal="kill"><AddResource resource="kills" amount="1"/></On>
    <On signal="death"><AddResource resource="deaths" amount="1"/></On>
    <On signal="revived" if="deaths == 1 and stacks(mortal) == 0"><AddResource resource="rebirths" amount="1"/></On>
  </Buff>
  <Buff id="mortal"/>
  <Buff id="innate"><Modifier attribute="maxHealth" add="50"/></Buff>
  <Buff id="onEnded"><OnEnded><Revive/></OnEnded></Buff>
  <Buff id="onDeath"><On signal="death"><Revive/></On></Buff>
  <Buff id="onDamage"><On signal="damageTaken"><Revive/></On></Buff>
  <Buff id="onKill"><On signal="kill"><Revive target="other"/></On></Buff>
  <Buff id="onDealt"><On signal="damageDealt" charges="1"><Revive target="other"/></On></Buff>
  <Skill id="dance" aim="none" state="Dancing"><Forever/></Skill>
  <Skill id="reap" aim="unit"><Sequence><Damage amount="1000"/><Revive/></Sequence></Skill>
  <Weapon id="club" cycle="9s" range="100"><Shot><Damage amount="10"/></Shot></Weapon>
  <UnitType id="hero" base="Idle" buffs="books innate" skills="dance reap" weapons="club"/>
  <UnitType id="phoenix" extends="hero"><OnDeath><Revive/></OnDeath></UnitType>

  <Scenario id="buffEnds" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal onEnded"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="deathSignal" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal onDeath"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="fatalDamageTaken" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal onDamage"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="unitType" ticks="6">
    <Unit id="a" type="phoenix" team="1" buffs="mortal"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="killersKill" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal"/><Unit id="b" type="hero" team="2" buffs="onKill"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="killersDamage" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal"/><Unit id="b" type="hero" team="2" buffs="onDealt"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="sameSkill" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Cast skill="reap" target="a"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="sameStep" ticks="6">
    <Unit id="a" type="hero" team="1" buffs="mortal"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/><Revive target="a"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>

  <Scenario id="threePlacesAtOnce" ticks="6">
    <Unit id="a" type="phoenix" team="1" buffs="mortal onEnded"/><Unit id="b" type="hero" team="2" buffs="onKill"/>
    <At tick="0" unit="a"><Cast skill="dance"/></At>
    <At tick="2" unit="b"><Damage target="a" amount="1000"/></At>
    <At tick="4" unit="a"><Attack target="b"/></At>
    <Expect tick="2..3" unit="a" stack="Idle" buffs="books innate" that="alive and health == 150 and not casting(dance)"/>
    <Expect tick="5" unit="a" that="deaths == 1 and rebirths == 1 and b.kills == 1 and b.health == 140"/>
  </Scenario>
</Riposte>
