<!-- Damage is critical once at most, and only health that is really lost heals. -->
<Riposte format="1" tickRate="30">
  <Include path="../../buffs/scenarios/common.xml"/>
  <DamageType id="blade" critChance="{source.power}" critMultiplier="1.5" lifesteal="0.2"/>
  <Buff id="keen"><Modifier attribute="power" add="1"/></Buff>
  <Buff id="assassin"><OnDamage when="dealing" amount="{amount * 3}" critical="true"/></Buff>
  <Scenario ticks="4">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Damage amount="500"/><Damage amount="100" type="blade" target="b"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="keen"/><Damage amount="100" type="blade" target="b"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="assassin"/><Damage amount="100" type="blade" target="b" lifesteal="0"/></At>
    <At tick="3" unit="a"><Damage amount="9000" type="blade" target="b"/></At>
    <Expect tick="0" unit="a" that="health == 520 and b.health == 900"/>
    <Expect tick="1" unit="a" that="health == 550 and b.health == 750"/>
    <Expect tick="2" unit="a" that="health == 550 and b.health == 450"/>
    <Expect tick="3" unit="a" that="health == 640"/>
  </Scenario>
</Riposte>
