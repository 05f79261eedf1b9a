<!-- A sprint stops the rifle firing, but not reloading. -->
<Riposte format="1" tickRate="60">
  <Include path="../rules.xml"/>
  <Scenario ticks="150">
    <Unit id="a" type="soldier" team="1"/>
    <Unit id="b" type="dummy" team="2" x="200"/>
    <At tick="0" unit="a"><Hold button="fire"/></At>
    <At tick="8" unit="a"><PushState state="Sprinting"/></At>
    <At tick="10" unit="a"><Press button="reload"/></At>
    <Expect tick="6..149" unit="a" that="weapon.shots == 2"/>
    <Expect tick="10..141" unit="a" phase="reloading"/>
    <Expect tick="99" unit="a" that="weapon.ammo == 28"/>
    <Expect tick="100..149" unit="a" that="weapon.ammo == 31 and weapon.reserve == 87"/>
    <Expect tick="142" unit="a" phase="ready"/>
  </Scenario>
</Riposte>
