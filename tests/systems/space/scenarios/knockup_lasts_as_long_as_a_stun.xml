<Riposte format="1" tickRate="30">
  <Include path="arena.xml"/>
  <Projectile id="gust" speed="3000" range="100" pierce="1">
    <OnHit>
      <ForEach at="target" radius="0" where="target.x == 50"><Knockup height="100" duration="10t" state="Flung"/></ForEach>
      <ForEach at="target" radius="0" where="target.x == 60"><PushState state="Stunned"/></ForEach>
    </OnHit>
  </Projectile>
  <Scenario ticks="30">
    <Unit id="a" type="dot" team="1"/>
    <Unit id="b" type="dot" team="2" x="50"/>
    <Unit id="c" type="dot" team="2" x="60"/>
    <At tick="0" unit="a"><Launch projectile="gust" x="100"/></At>
    <Expect tick="1..11" unit="b" stack="Flung Idle"/>
    <Expect tick="1..11" unit="c" stack="Stunned Idle"/>
    <Expect tick="6" unit="b" that="z == 100 and x == 50"/>
    <Expect tick="12..29" unit="b" stack="Idle" that="z == 0"/>
    <Expect tick="12..29" unit="c" stack="Idle"/>
  </Scenario>
</Riposte>
