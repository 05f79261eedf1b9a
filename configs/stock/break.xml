<!-- Break: a debuff under which passives lie dormant. See docs/stock.md. -->
<Riposte format="2">
  <Flags>Break</Flags>

  <State id="Broken" flags="Break" priority="-10" force="50"/>
  <State id="Breakable" priority="-30" force="0" conflicts="Break" onConflict="wait"/>

  <!-- The buff to extend for a passive that Break turns off. -->
  <Buff id="breakable" state="Breakable" dispel="none"/>
  <Buff id="break" kind="debuff" state="Broken" duration="1s" tenacity="true" dispel="none"/>
</Riposte>
