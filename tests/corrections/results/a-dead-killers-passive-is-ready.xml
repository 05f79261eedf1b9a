<!-- A passive that persists can test and start its cooldown while its holder is dead. -->
<Riposte format="2" tickRate="10">
  <State id="Idle"/>
  <Resource id="souls" persist="true"/>
  <Skill id="harvest" passive="harvest" cooldown="5s"/>
  <Buff id="harvest" persist="true" dispel="none">
    <On signal="kill" if="ready(harvest)"><AddResource resource="souls" amount="1"/><StartCooldown skill="harvest"/></On>
  </Buff>
  <Buff id="doom" kind="debuff"><OnExpired><Damage amount="100"/></OnExpired></Buff>
  <UnitType id="creep" base="Idle"><Base attribute="maxHealth" value="100"/></UnitType>
  <UnitType id="reaper" extends="creep" skills="harvest"/>
  <Scenario ticks="10">
    <Unit id="a" type="reaper" team="1"/>
    <Unit id="b" type="creep" team="2"/>
    <Unit id="c" type="creep" team="2"/>
    <At tick="0" unit="a"><ApplyBuff buff="doom" duration="3t" target="b"/><ApplyBuff buff="doom" duration="6t" target="c"/></At>
    <At tick="1" unit="b"><Damage amount="100" target="a"/></At>
    <Expect tick="9" unit="a" that="not alive and not b.alive and not c.alive and souls == 1"/>
  </Scenario>
</Riposte>
