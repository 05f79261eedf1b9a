<!-- A number that is fixed at load can still be written as an expression of constants. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <State id="Brace" priority="{2 * 5 + 1}"/>
  <Buff id="pile" stacking="stack" maxStacks="{1 + 1}"/>
  <Weapon id="gun" rpm="600" magSize="{2 * 3}" reserve="{6 * 3}"/>
  <UnitType id="hero" base="Idle" weapons="gun">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><PushState state="Brace"/><PushState state="Run"/><ApplyBuff buff="pile"/><ApplyBuff buff="pile"/><ApplyBuff buff="pile"/></At>
    <Expect tick="0" unit="a" stack="Brace Run Idle" buffs="pile*2" that="weapon.ammo == 6 and weapon.reserve == 18"/>
  </Scenario>
</Riposte>
