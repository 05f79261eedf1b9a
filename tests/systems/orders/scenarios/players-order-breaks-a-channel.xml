<!-- An order in brokenBy ends a channel that would refuse it, but only if the order is then accepted. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <State id="Channelling" flags="Root" priority="35" brokenBy="move stop"/>
  <Skill id="drain" state="Channelling"><Wait time="9s"/></Skill>
  <Skill id="cleanse" whileControlled="true"><Purge/></Skill>
  <UnitType id="mage" extends="hero" skills="drain cleanse"/>
  <Scenario ticks="23">
    <Unit id="a" type="mage" team="1"/>
    <At tick="0" unit="a"><Cast skill="drain"/><ApplyBuff buff="root"/></At>
    <At tick="1" unit="a"><Move x="500"/></At>
    <At tick="12" unit="a"><Recall queued="true"/></At>
    <At tick="15" unit="a"><Move x="500"/></At>
    <At tick="20" unit="a"><ApplyBuff buff="fear"/><Cast skill="drain"/></At>
    <At tick="22" unit="a"><Cast skill="cleanse"/></At>
    <Expect tick="0..14" unit="a" current="Channelling"/>
    <Expect tick="15" unit="a" stack="Run Idle" that="x == 10"/>
    <Expect tick="21" unit="a" buffs="fear" that="not casting(drain)"/>
    <Expect tick="22" unit="a" buffs=""/>
  </Scenario>
</Riposte>
