<!-- An aura weakens when its skill's level is lowered. -->
<Riposte format="1" tickRate="10">
  <Include path="../../../configs/stock/control.xml"/>
  <Skill id="drum" passive="drum"/>
  <Buff id="drum" dispel="none"><Aura buff="beat" radius="500" team="ally"/></Buff>
  <Buff id="beat"><Modifier attribute="moveSpeed" add="10/20/30"/></Buff>
  <UnitType id="hero" base="Idle" walkState="Run" skills="drum"><Base attribute="maxHealth" value="1000"/><Base attribute="moveSpeed" value="100"/></UnitType>
  <Scenario ticks="30">
    <Unit id="a" type="hero" level="3"/>
    <At tick="5" unit="a"><SetSkillLevel skill="drum" level="1"/></At>
    <Expect tick="4" unit="a" that="moveSpeed == 130"/>
    <Expect tick="29" unit="a" that="moveSpeed == 110"/>
  </Scenario>
</Riposte>
