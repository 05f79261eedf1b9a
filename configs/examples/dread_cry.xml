<!-- A cry travels in a line, hurts and weakens every enemy that it passes, and leaves its way revealed for a time. -->
<Riposte format="2" tickRate="20">
  <Include path="fog.xml"/>

  <Skill id="dread_cry" aim="direction" range="1400" cooldown="16/14/12/10s" state="Casting">
    <Cost resource="mana" amount="40"/>
    <Sequence><Wait time="0.3s"/><Commit/><Launch projectile="dread_cry"/></Sequence>
  </Skill>
  <Projectile id="dread_cry" speed="2000" range="{dread_cry.range}" radius="325" pierce="255" lacks="Structure" overWalls="true">
    <Reveal radius="350" lingers="4s"/>
    <OnHit><Hit flags="Spell"><Damage amount="60/80/100/120" type="magical"/><ApplyBuff buff="dread"/></Hit></OnHit>
  </Projectile>
  <Buff id="dread" kind="debuff" duration="8s" tenacity="true">
    <Modifier attribute="armour" add="-3/-4/-5/-6"/>
    <Modifier attribute="attackDamage" percent="-10/-15/-20/-25"/>
  </Buff>

  <UnitType id="wraith" extends="archer" skills="dread_cry"/>
  <Scenario ticks="185">
    <Unit id="a" type="wraith" team="1" buffs="night"/>
    <Unit id="b" type="hero" team="2" x="1000" y="300"/><Unit id="c" type="hero" team="2" x="1400"/>
    <Unit id="aside" type="hero" team="2" x="1000" y="400"/>
    <At tick="0" unit="a"><Cast skill="dread_cry" x="10" y="0"/></At>
    <Expect tick="0..13" unit="a" that="not sees(b) and not sees(c)"/>
    <Expect tick="20..95" unit="a" that="sees(b) and sees(c) and not sees(aside)"/>
    <Expect tick="20" unit="b" that="health == 1940 and armour == -3 and attackDamage == 90 and c.health == 1940 and aside.health == 2000"/>
    <Expect tick="101" unit="a" that="not sees(b) and not sees(c)"/>
    <Expect tick="184" unit="b" buffs=""/>
  </Scenario>
</Riposte>
