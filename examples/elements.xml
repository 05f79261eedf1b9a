<Riposte format="2">
  <HostElement id="ChargeUp" kind="node">
    <Parameter id="for" type="time"/>
  </HostElement>
  <HostElement id="Alternate" kind="control"/>
</Riposte>
