<!-- The whole game, with no map and no scenario: include this to play with its heroes. See docs/roster.md. -->
<Riposte format="2" tickRate="30">
  <Include path="heroes/brack.xml"/>
  <Include path="heroes/horolog.xml"/>
  <Include path="heroes/isaude.xml"/>
  <Include path="heroes/magpie.xml"/>
  <Include path="heroes/morrow.xml"/>
  <Include path="heroes/nerys.xml"/>
  <Include path="heroes/oriel.xml"/>
  <Include path="heroes/sirocco.xml"/>
  <Include path="heroes/umber.xml"/>
  <Include path="heroes/vesper.xml"/>
  <Table path="heroes.csv" of="UnitType"/>
</Riposte>
