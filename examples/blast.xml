<Riposte format="2" tickRate="30">
  <State id="Idle"/>
  <Skill id="blast">
    <Alternate><ChargeUp for="0.5s"/><Damage amount="40"/></Alternate>
  </Skill>
  <UnitType id="hero" base="Idle" skills="blast"/>
</Riposte>
