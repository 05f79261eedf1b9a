<!-- A toggle that leaves its slot ends. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Skill id="blaze" toggle="true" aim="none"><WithBuff buff="blazing"><Forever/></WithBuff></Skill>
  <Skill id="poke" aim="none"><Heal amount="1"/></Skill>
  <Buff id="blazing" dispel="none"/>
  <UnitType id="thief" base="Idle" skills="blaze" skillSlots="1"/>
  <Scenario ticks="8">
    <Unit id="a" type="thief"/>
    <At tick="0" unit="a"><Cast skill="blaze"/></At>
    <At tick="2" unit="a"><GrantSkill skill="poke" slot="1"/></At>
    <At tick="4" unit="a"><Cast skill="blaze"/></At>
    <Expect tick="7" unit="a" buffs=""/>
  </Scenario>
</Riposte>
