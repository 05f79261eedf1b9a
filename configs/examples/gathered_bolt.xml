<!-- A channel that ends in a bolt. Round an enemy it dispels, hurts, and roots for longer the longer it was gathered.
     An ally it only dispels. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="gathered_bolt" flags="Spell" aim="unit" range="850" cost="100" cooldown="18/14/10/6s" state="Channelling">
    <Channel time="2.5s"><OnEnd><Launch projectile="gathered_bolt" amount="{amount}"/></OnEnd></Channel>
  </Skill>
  <Projectile id="gathered_bolt" speed="1200" homing="true" team="any" includeSelf="true">
    <OnHit>
      <If test="ally(target)">
        <Run effects="basic_dispel"/>
        <Else>
          <ForEach at="target" radius="350" team="enemy">
            <Run effects="offensive_dispel"/>
            <Damage amount="100/160/220/280" type="magical"/>
            <ApplyBuff buff="root" duration="{lerp(0.75, 2.75, amount)}s"/>
          </ForEach>
        </Else>
      </If>
    </OnHit>
  </Projectile>

  <Buff id="blessing"/>
  <UnitType id="seer" extends="hero" skills="gathered_bolt"/>
  <Scenario id="whole" ticks="62">
    <Unit id="a" type="seer" team="1"/>
    <Unit id="b" type="hero" team="2" x="600" buffs="blessing"/><Unit id="near" type="hero" team="2" x="900"/>
    <At tick="0" unit="a"><Cast skill="gathered_bolt" target="b"/></At>
    <Expect tick="61" unit="b" buffs="root" that="health == 1900 and near.health == 1900 and remaining(root) == 2.75"/>
  </Scenario>
  <Scenario id="let-go-halfway" ticks="37">
    <Unit id="a" type="seer" team="1"/><Unit id="b" type="hero" team="2" x="600"/>
    <At tick="0" unit="a"><Cast skill="gathered_bolt" target="b"/></At>
    <At tick="25" unit="a"><Stop/></At>
    <Expect tick="36" unit="b" that="health == 1900 and remaining(root) == 1.75"/>
  </Scenario>
  <Scenario id="on-an-ally" ticks="12">
    <Unit id="a" type="seer" team="1"/><Unit id="ally" type="hero" team="1" x="300" buffs="blessing root"/>
    <At tick="0" unit="a"><Cast skill="gathered_bolt" target="ally"/></At>
    <At tick="1" unit="a"><Stop/></At>
    <Expect tick="10" unit="ally" buffs="blessing" that="health == 2000"/>
  </Scenario>
</Riposte>
