<Riposte format="1" tickRate="30">
  <State id="Idle"/>
  <Skill id="bolt" cooldown="1s">
    <Sequence><Wait time="0.3s"/><Damage amount="40"/></Sequence>
  </Skill>
  <UnitType id="mage" base="Idle" skills="bolt"/>
</Riposte>
