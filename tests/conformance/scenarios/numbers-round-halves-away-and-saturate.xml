<!-- Numbers have four decimal places, round halves away from zero, and saturate. -->
<Riposte format="1" tickRate="10">
  <Include path="common.xml"/>
  <UnitType id="hero" base="Idle">
    <Base attribute="maxHealth" value="1000"/><Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/>
  </UnitType>
  <Scenario ticks="1">
    <Unit id="a" type="hero" team="1"/>
    <Expect tick="0" unit="a" that="0.1 + 0.2 == 0.3 and 1 / 3 == 0.3333 and 2 / 3 == 0.6667 and -2 / 3 == -0.6667"/>
    <Expect tick="0" unit="a" that="0.0001 * 0.5 == 0.0001 and -0.0001 * 0.5 == -0.0001 and 0.0001 * 0.4999 == 0"/>
    <Expect tick="0" unit="a" that="0.0001 / 2 == 0.0001 and 0.0001 / -2 == -0.0001 and 0.0003 / 2 == 0.0002"/>
    <Expect tick="0" unit="a" that="health / 0 == 0 and 0 / 0 == 0 and -5 / (mana - 300) == 0"/>
    <Expect tick="0" unit="a" that="900000000000000 * health == 900000000000000 + 900000000000000"/>
    <Expect tick="0" unit="a" that="900000000000000 / 0.0001 > 900000000000000 and -900000000000000 * health &lt; -900000000000000"/>
    <Expect tick="0" unit="a" that="-(-900000000000000 * health) > 900000000000000"/>
    <Expect tick="0" unit="a" that="30000000 * 30000000 == 900000000000000"/>
    <Expect tick="0" unit="a" that="10 - 4 - 3 == 3 and 24 / 4 / 2 == 3 and 2 + 3 * 4 == 14 and 2 - -3 == 5"/>
    <Expect tick="0" unit="a" that="not health == 5 and (health == 1000 or mana == 0 and mana == 1)"/>
    <Expect tick="0" unit="a" that="min(3, max(1, 2)) == 2 and self.health == health and health != 1 and health >= 1000 and health &lt;= 1000"/>
  </Scenario>
</Riposte>
