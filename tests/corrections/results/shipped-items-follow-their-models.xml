<!-- Debuff immunity stops pure and reflected damage, passive thorns answer only attacks, and a cyclone on oneself passes immunity. -->
<Riposte format="1" tickRate="20">
  <Include path="../../../configs/abilities/scenarios/common.xml"/>
  <Include path="../../../configs/abilities/titan_sceptre.xml"/><Include path="../../../configs/abilities/thorn_mail.xml"/><Include path="../../../configs/abilities/gale_staff.xml"/>
  <UnitType id="holder" extends="dummy" skills="titan_sceptre gale_staff"/>
  <UnitType id="wearer" extends="dummy" skills="thorn_mail"/>
  <Scenario ticks="10">
    <Unit id="foe" type="dummy" team="2" x="100"/>
    <Unit id="pure" type="holder" team="1"/>
    <At tick="0" unit="pure"><Cast skill="titan_sceptre"/></At>
    <At tick="2" unit="foe"><Damage amount="200" type="pure" target="pure"/></At>
    <Expect tick="3" unit="pure" that="health == 2000"/>

    <Unit id="mail" type="wearer" team="2" y="500"/>
    <Unit id="reflected" type="holder" team="1" y="600"/>
    <At tick="0" unit="reflected"><Cast skill="titan_sceptre"/></At>
    <At tick="2" unit="reflected"><Damage amount="200" type="physical" target="mail"/></At>
    <Expect tick="3" unit="reflected" that="health == 2000"/>

    <Unit id="mage" type="dummy" team="1" y="700"/>
    <At tick="2" unit="mage"><Damage amount="200" type="magical" target="mail"/></At>
    <Expect tick="3" unit="mage" that="health == 2000"/>

    <Unit id="lifted" type="holder" team="1" y="2000"/>
    <At tick="0" unit="lifted"><Cast skill="titan_sceptre"/></At>
    <At tick="2" unit="lifted"><Cast skill="gale_staff" target="lifted"/></At>
    <Expect tick="3" unit="lifted" has="Invulnerable"/>
  </Scenario>
</Riposte>
