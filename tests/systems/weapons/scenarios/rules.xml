<Riposte format="1">
  <Include path="../../../cases/common/rules.xml"/>
  <Flags>Draw Sprint</Flags>
  <State id="Sprinting" flags="Sprint" priority="25"/>
  <State id="Drawing" flags="Draw" priority="20" conflicts="Stun"/>
  <State id="PatientDrawing" extends="Drawing" onConflict="wait"/>
  <State id="PatientReloading" extends="Reloading" onConflict="suspend"/>
  <Buff id="haste"><Modifier attribute="attackSpeed" percent="100"/></Buff>
  <Buff id="frozen"><Modifier attribute="attackSpeed" set="0"/></Buff>
  <UnitType id="dummy" base="Idle" radius="20"><Base attribute="maxHealth" value="1000"/></UnitType>
</Riposte>
