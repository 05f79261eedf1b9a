<!-- Nor does the reload go on when the weapon comes back. -->
<Riposte format="1" tickRate="60">
  <Include path="rules.xml"/>
  <Weapon id="gun" rpm="600" magSize="5" reserve="20" state="Attacking">
    <Reload total="30t" commit="20t" state="Reloading"/>
  </Weapon>
  <Weapon id="side" rpm="600" equipTime="6t" unequipTime="4t"/>
  <UnitType id="hero" base="Idle" weapons="gun side"><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="90">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Press button="fire"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <At tick="29" unit="a"><Equip weapon="side"/></At>
    <At tick="40" unit="a"><Equip weapon="gun"/></At>
    <Expect tick="29" unit="a" stack="Idle" weapon="side"/>
    <Expect tick="44..89" unit="a" weapon="gun" phase="ready" that="weapon.ammo == 4 and weapon.reserve == 20"/>
  </Scenario>
</Riposte>
