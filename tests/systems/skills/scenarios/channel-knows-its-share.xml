<!-- However a channel ends, its OnEnd runs once, with the share that was channelled. -->
<Riposte format="2" tickRate="10">
  <Include path="common/rules.xml"/>
  <Skill id="beam" state="Casting" aim="unit">
    <Channel time="1s">
      <Every period="0.25s"><Damage amount="1"/></Every>
      <OnEnd><Damage amount="{byLevel(100, 500) * amount}"/></OnEnd>
    </Channel>
  </Skill>
  <Skill id="patient" extends="beam" state="Patient"/>
  <Skill id="draw" aim="unit">
    <Parallel success_count="1"><Channel time="1s"><OnEnd><Damage amount="{100 * amount}"/></OnEnd></Channel><Recast/></Parallel>
  </Skill>
  <Skill id="backfire" state="Casting" aim="unit">
    <Channel time="1s">
      <Every period="0.2s"><ApplyBuff buff="stun" target="self"/></Every>
      <OnEnd><Damage amount="{100 * amount}"/></OnEnd>
    </Channel>
  </Skill>
  <Buff id="immune"><Immunity/></Buff>
  <UnitType id="hero" extends="body" skills="beam patient draw backfire"/>

  <Scenario id="whole" ticks="15">
    <Unit id="a" type="hero" team="1" buffs="immune"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="beam" target="b"/></At>
    <At tick="4" unit="a"><SetLevel level="2"/><ApplyBuff buff="stun"/></At>
    <Expect tick="3..4" unit="b" that="health == 999"/>
    <Expect tick="8..9" unit="b" that="health == 997"/>
    <Expect tick="10..14" unit="b" that="health == 896"/>
    <Expect tick="10" unit="a" event="castFinished"/>
  </Scenario>
  <Scenario id="stunned" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="beam" target="b"/></At>
    <At tick="4" unit="b"><ApplyBuff buff="stun" target="a"/></At>
    <Expect tick="4..14" unit="b" that="health == 1000 - 1 - 40"/>
  </Scenario>
  <Scenario id="a-suspension-does-not-count" ticks="20">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="patient" target="b"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="freeze"/></At>
    <At tick="9" unit="a"><InterruptCast/></At>
    <Expect tick="9..19" unit="b" that="health == 1000 - 1 - 40"/>
  </Scenario>
  <Scenario id="released-by-a-recast" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="draw" target="b"/></At>
    <At tick="7" unit="a"><Cast skill="draw"/></At>
    <Expect tick="7..14" unit="b" that="health == 930"/>
  </Scenario>
  <Scenario id="ended-by-its-own-pulse" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="backfire" target="b"/></At>
    <Expect tick="2..14" unit="b" that="health == 980"/>
  </Scenario>
  <Scenario id="death-and-revival" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="beam" target="b"/></At>
    <At tick="2" unit="a"><Damage amount="5000"/></At>
    <At tick="5" unit="a"><Revive/></At>
    <Expect tick="3..14" unit="b" that="health == 980"/>
  </Scenario>
  <Scenario id="despawning" ticks="15">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2"/>
    <At tick="0" unit="a"><Cast skill="beam" target="b"/></At>
    <At tick="2" unit="a"><Despawn/></At>
    <Expect tick="3..14" unit="b" that="health == 980"/>
  </Scenario>
</Riposte>
