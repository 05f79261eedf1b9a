<!-- No cast point; 5.5 s; cooldown 25 s. It returns 10 + 15% of the damage before reductions, and 85% more while
     active. The return is physical, so the attacker's armour halves it. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../thorn_mail.xml"/>
  <UnitType id="caster" extends="dummy" skills="thorn_mail"/>
  <Scenario ticks="121">
    <!-- The wearer takes 100 of each blow, and returns a share of 200. -->
    <Unit id="wearer" type="caster" team="1"/>
    <Unit id="foe" type="dummy" team="2" x="100"/>
    <At tick="0" unit="foe"><Damage amount="200" type="physical" target="wearer"/></At>
    <Expect tick="0" unit="foe" that="wearer.health == 1900 and health == 2000 - (10 + 30) / 2"/>
    <At tick="10" unit="wearer"><Cast skill="thorn_mail"/></At>
    <Expect tick="10" unit="wearer" that="cooldown(thorn_mail) == 25"/>
    <Expect tick="10..119" unit="wearer" buffs="thorn_mail thorn_mail_active"/>
    <At tick="119" unit="foe"><Damage amount="200" type="physical" target="wearer"/></At>
    <Expect tick="119" unit="foe" that="health == 1980 - (10 + 30 + 170) / 2"/>
    <At tick="120" unit="foe"><Damage amount="200" type="physical" target="wearer"/></At>
    <Expect tick="120" unit="foe" that="health == 1875 - (10 + 30) / 2"/>

    <!-- Between two wearers there is one reflection. -->
    <Unit id="left" type="caster" team="1" y="2000"/>
    <Unit id="right" type="caster" team="2" x="100" y="2000"/>
    <At tick="1" unit="left"><Damage amount="200" type="pure" target="right"/></At>
    <Expect tick="1..5" unit="left" that="health == 1980 and right.health == 1800"/>
  </Scenario>
</Riposte>
