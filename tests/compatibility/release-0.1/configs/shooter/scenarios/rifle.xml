<!-- The rifle empties in 2.9 s. Held fire cuts its reload short at the commit point, and no sooner. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="310">
    <Unit id="a" type="soldier" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="180" unit="a"><Press button="reload"/></At>
    <Expect tick="0..5" unit="a" that="weapon.shots == 1"/>
    <Expect tick="173" unit="a" that="weapon.shots == 29"/>
    <Expect tick="174..302" unit="a" that="weapon.shots == 30 and weapon.ammo == 0 and weapon.reserve == 90"/>
    <Expect tick="174" unit="b" that="health == 10000 - 30 * 30"/>
    <Expect tick="180..302" unit="a" phase="reloading"/>
    <Expect tick="303..308" unit="a" phase="ready" that="weapon.shots == 31 and weapon.ammo == 29 and weapon.reserve == 60"/>
  </Scenario>
</Riposte>
