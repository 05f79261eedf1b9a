<Riposte format="1" tickRate="60">
  <!-- The light kick cancels into the medium kick only for a fighter who has trained it. -->
  <Include path="../kestrel.xml"/>
  <Scenario ticks="19">
    <Unit id="pupil" type="kestrel" team="1"/>
    <Unit id="master" type="kestrel" team="1" x="1000"/>
    <At tick="0" unit="master"><Run effects="trainKickCombo"/></At>
    <At tick="0" unit="master"><Press button="lk"/></At>
    <At tick="6" unit="master"><Press button="mk"/></At>
    <Expect tick="6" unit="master" action="standMk" that="action.frame == 3"/>
    <At tick="0" unit="pupil"><Press button="lk"/></At>
    <At tick="6" unit="pupil"><Press button="mk"/></At>
    <Expect tick="0..17" unit="pupil" action="standLk"/>
    <Expect tick="18" unit="pupil" action="stand"/>
  </Scenario>
</Riposte>
