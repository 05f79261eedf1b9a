<!-- No cast point; 5.5 s; cooldown 25 s. It returns 10 + 15% of an attack before reductions, and while active 85% of any
     damage. The return keeps its type, so the attacker's armour halves that of an attack. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../thorn_mail.xml"/>
  <UnitType id="caster" extends="dummy" skills="thorn_mail"/>
  <Scenario ticks="121">
    <!-- The wearer takes 100 of each blow, and returns a share of 200. -->
    <Unit id="wearer" type="caster" team="1"/>
    <Unit id="foe" type="dummy" team="2" x="100"/>
    <At tick="0" unit="foe"><Hit attack="true" target="wearer"><Damage amount="200" type="physical"/></Hit></At>
    <Expect tick="0" unit="foe" that="wearer.health == 1900 and health == 2000 - (10 + 30) / 2"/>
    <At tick="10" unit="wearer"><Cast skill="thorn_mail"/></At>
    <Expect tick="10" unit="wearer" that="cooldown(thorn_mail) == 25"/>
    <Expect tick="10..119" unit="wearer" buffs="thorn_mail thorn_mail_active"/>
    <At tick="119" unit="foe"><Hit attack="true" target="wearer"><Damage amount="200" type="physical"/></Hit></At>
    <Expect tick="119" unit="foe" that="health == 1980 - (10 + 30 + 170) / 2"/>
    <At tick="120" unit="foe"><Hit attack="true" target="wearer"><Damage amount="200" type="physical"/></Hit></At>
    <Expect tick="120" unit="foe" that="health == 1875 - (10 + 30) / 2"/>

    <!-- A spell is answered only while it is active, and as magic. -->
    <Unit id="target" type="caster" team="1" y="4000"/>
    <Unit id="mage" type="dummy" team="2" x="100" y="4000"/>
    <At tick="0" unit="mage"><Damage amount="200" type="magical" target="target"/></At>
    <Expect tick="0" unit="mage" that="health == 2000"/>
    <At tick="10" unit="target"><Cast skill="thorn_mail"/></At>
    <At tick="11" unit="mage"><Damage amount="200" type="magical" target="target"/></At>
    <Expect tick="11" unit="mage" that="health == 2000 - 170 * 0.75"/>

    <!-- Between two wearers there is one reflection. -->
    <Unit id="left" type="caster" team="1" y="2000"/>
    <Unit id="right" type="caster" team="2" x="100" y="2000"/>
    <At tick="1" unit="left"><Hit attack="true" target="right"><Damage amount="200" type="pure"/></Hit></At>
    <Expect tick="1..5" unit="left" that="health == 1960 and right.health == 1800"/>
  </Scenario>
</Riposte>
