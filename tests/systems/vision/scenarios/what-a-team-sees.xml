<Riposte format="2" tickRate="10">
  <Include path="common.xml"/>
  <UnitType id="bird" extends="hero" flags="Flying"/>
  <UnitType id="tower" base="Idle" flags="Structure"/>
  <UnitType id="giant" extends="hero" radius="50"/>
  <UnitType id="sentry" base="Idle"><Base attribute="sight" value="0"/><Base attribute="trueSight" value="300"/></UnitType>
  <State id="Dusted" flags="Revealed" priority="-1"/>
  <Buff id="keen" duration="2t"><Modifier attribute="sight" add="1000"/></Buff>
  <Buff id="blind" duration="2t"><Modifier attribute="sight" set="0"/></Buff>
  <Buff id="turncoat" duration="2t"><ChangeTeam team="{source.team}"/></Buff>

  <Scenario id="sight-reaches-the-edge-of-a-body" ticks="1">
    <Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="500"/>
    <Unit id="c" type="hero" team="2" x="500.01"/><Unit id="d" type="giant" team="2" x="-550"/>
    <Unit id="friend" type="hero" team="1" x="-900" y="-450" buffs="hidden"/>
    <Expect tick="0" unit="a" that="sees(b) and not sees(c) and sees(d) and sees(friend) and sees(a)"/>
  </Scenario>

  <Scenario id="buffs-change-sight" ticks="9">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="near" type="hero" team="2" x="-900"/>
    <Unit id="far" type="hero" team="2" x="500"/>
    <At tick="2" unit="a"><ApplyBuff buff="keen"/></At>
    <At tick="6" unit="a"><ApplyBuff buff="blind"/></At>
    <Expect tick="0..1" unit="a" that="not sees(far)"/>
    <Expect tick="2..3" unit="a" that="sees(far)"/>
    <Expect tick="4..5" unit="a" that="not sees(far) and sees(near)"/>
    <Expect tick="6..7" unit="a" that="not sees(near) and near.sees(a)"/>
    <Expect tick="8" unit="a" that="sees(near)"/>
  </Scenario>

  <Scenario id="walls-and-trees-stop-sight" ticks="1">
    <Unit id="a" type="hero" team="1" x="-100" y="-300"/><Unit id="b" type="hero" team="2" x="200" y="-300"/>
    <Unit id="bird" type="bird" team="3" x="-100" y="-300"/>
    <Unit id="c" type="hero" team="4" x="450" y="450"/><Unit id="d" type="hero" team="5" x="650" y="450"/>
    <Unit id="e" type="hero" team="6" x="450" y="350"/><Unit id="f" type="hero" team="7" x="650" y="350"/>
    <Expect tick="0" unit="a" that="not sees(b) and not b.sees(a) and bird.sees(b) and not b.sees(bird)"/>
    <Expect tick="0" unit="c" that="not sees(d) and e.sees(f)"/>
  </Scenario>

  <Scenario id="brush-is-seen-only-from-the-same-patch" ticks="1">
    <Unit id="out" type="hero" team="1" x="-650" y="250"/><Unit id="in" type="hero" team="2" x="-750" y="350"/>
    <Unit id="same" type="hero" team="3" x="-550" y="450"/><Unit id="next" type="hero" team="4" x="-350" y="350"/>
    <Unit id="bird" type="bird" team="5" x="-650" y="250"/>
    <Expect tick="0" unit="in" that="sees(out) and not out.sees(in) and same.sees(in) and not next.sees(in) and bird.sees(in)"/>
  </Scenario>

  <Scenario id="stealth-needs-both-sight-and-true-sight" ticks="4">
    <Unit id="sentry" type="sentry" team="1" x="200"/><Unit id="a" type="hero" team="1" x="-900"/>
    <Unit id="shade" type="hero" team="2" buffs="hidden"/><Unit id="c" type="hero" team="3" x="100"/>
    <At tick="1" unit="a"><Teleport x="-400" y="0"/></At>
    <At tick="2" unit="c"><Damage target="sentry" amount="100"/></At>
    <At tick="3" unit="shade"><PushState state="Dusted"/></At>
    <Expect tick="0" unit="a" that="not sees(shade)"/>
    <Expect tick="1" unit="a" that="sees(shade) and not c.sees(shade)"/>
    <Expect tick="2" unit="a" that="not sees(shade)"/>
    <Expect tick="3" unit="a" that="sees(shade) and c.sees(shade)"/>
  </Scenario>

  <Scenario id="the-dead-see-nothing-and-sight-follows-a-change-of-team" ticks="7">
    <Unit id="a" type="hero" team="1" x="-900"/><Unit id="scout" type="hero" team="1" x="400"/>
    <Unit id="b" type="hero" team="2" x="800"/><Unit id="tower" type="tower" team="2" x="900" y="-400"/>
    <At tick="1" unit="b"><Damage target="scout" amount="100"/></At>
    <At tick="3" unit="a"><Revive target="scout"/></At>
    <At tick="4" unit="b"><ApplyBuff target="scout" buff="turncoat"/></At>
    <Expect tick="1..2" unit="a" that="not sees(b) and b.sees(scout) and sees(tower)"/>
    <Expect tick="3" unit="a" that="sees(b)"/>
    <Expect tick="4..5" unit="a" that="not sees(b) and not sees(scout)"/>
    <Expect tick="6" unit="a" that="sees(b)"/>
  </Scenario>
</Riposte>
