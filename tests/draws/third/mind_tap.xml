<!-- Follows Mana Drain: a channel that takes mana from an enemy and slows it, or gives half as much to an ally. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="mind_tap" aim="unit" range="850" cooldown="15/12/9/6s" state="Channelling">
    <Value id="interval" amount="0.1s"/><Value id="drain" amount="{byLevel(20, 40, 60, 120) * mind_tap.interval}"/>
    <Target includeSelf="false" lacks="Structure"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <WithBuff buff="tapped" required="true" _while="distance(target) &lt;= 1100">
        <Channel time="5s">
          <Every period="{mind_tap.interval}">
            <If test="enemy(target)">
              <AddResource resource="mana" amount="{-drain}"><Then><AddResource target="self" resource="mana" amount="{amount}"/></Then></AddResource>
              <Else><AddResource resource="mana" amount="{drain / 2}"/></Else>
            </If>
          </Every>
        </Channel>
      </WithBuff>
    </Sequence>
  </Skill>
  <Buff id="tapped" dispel="none">
    <Var id="pace" value="15/20/25/30"/>
    <Modifier attribute="moveSpeed" percent="{ally(source) ? pace / 2 : mana > 0 ? -pace : -pace - 15}" live="true"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="mind_tap"/>
  <Scenario ticks="55">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="800"/>
    <At tick="0" unit="a">
      <SetResource resource="mana" value="0"/><SetResource target="b" resource="mana" value="25"/><Cast skill="mind_tap" target="b"/>
    </At>
    <Expect tick="10" unit="b" that="moveSpeed == 255"/><Expect tick="49" unit="b" that="moveSpeed == 210 and a.mana == 25"/>
    <At tick="50" unit="b"><Teleport x="1200"/></At><Expect tick="54" unit="b" buffs="" that="not a.casting(mind_tap)"/>
  </Scenario>
</Riposte>
