<!-- Follows Solar Guardian: pulses near any allied hero while the caster channels and flies, and then a landing. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Signals>daybreak</Signals>
  <State id="Invoking" extends="Channelling" brokenBy=""/>
  <Skill id="falling_sun" aim="point" cost="150/200/250" cooldown="110/100/90s" refusedBy="NoCast">
    <Value id="area" amount="500"/>
    <Sequence>
      <Script code="landX := 0; landY := 0"/>
      <ForEach team="ally" has="Hero" count="1">
        <AtPoint from="target" at="point" maxRange="350"><Script code="landX = point.x; landY = point.y"/></AtPoint>
      </ForEach>
      <Signal signal="daybreak" amount="6"/>
      <Parallel success_count="1">
        <Repeat num_cycles="-1">
          <Sequence>
            <ForEach x="{landX}" y="{landY}" radius="{area}" lacks="Structure">
              <If test="ally(target)"><Heal amount="45/70/95"/><Else><Damage amount="30/50/70" type="magical"/></Else></If>
            </ForEach>
            <Wait time="0.5s"/>
          </Sequence>
        </Repeat>
        <Sequence>
          <WithState state="Invoking"><Wait time="1.7s"/></WithState>
          <Dash x="{landX}" y="{landY}" duration="0.8s" state="Charging" overWalls="true"/>
        </Sequence>
      </Parallel>
      <ForEach at="self" radius="{area}" team="enemy" lacks="Structure">
        <Damage amount="130/160/190" type="magical"/><ApplyBuff buff="stun" duration="1.4/1.6/1.8s"/>
      </ForEach>
    </Sequence>
  </Skill>
  <UnitType id="caster" extends="hero" skills="falling_sun"/>
  <Scenario ticks="55">
    <Unit id="a" type="caster" team="1"/><Unit id="friend" type="hero" team="1" x="5000"/><Unit id="b" type="hero" team="2" x="5800"/>
    <At tick="0" unit="a"><Cast skill="falling_sun" x="6000"/></At><At tick="5" unit="a"><Stop/></At>
    <Expect tick="54" unit="b" has="Stun" that="a.x == 5350 and health == 2000 - 6 * 30 - 130"/>
  </Scenario>
</Riposte>
