<Riposte format="1" tickRate="60">
  <!-- One button chops or slashes. The form is only the stance that the last action led to. -->
  <Include path="../warden.xml"/>
  <Include path="../kestrel.xml"/>
  <Scenario ticks="186">
    <Unit id="a" type="warden" team="1"/>
    <Unit id="b" type="kestrel" team="2" x="-80"/>
    <At tick="0" unit="a"><Press button="lp"/></At>
    <Expect tick="0..29" unit="a" action="axeChop"/>
    <At tick="30" unit="a"><Press button="mp"/></At>
    <Expect tick="30..39" unit="a" action="toSword"/>
    <Expect tick="40..119" unit="a" action="swordStand"/>
    <At tick="120" unit="a"><Press button="lp"/></At>
    <Expect tick="120..135" unit="a" action="swordSlash"/>
    <!-- Neither a blow nor a stun loses the form. -->
    <At tick="137" unit="b"><Press button="lp"/></At>
    <Expect tick="140" unit="a" action="swordHurt"/>
    <Expect tick="163" unit="a" action="swordStand"/>
    <At tick="165" unit="a"><Press button="lp"/></At>
    <At tick="167" unit="a"><ApplyBuff buff="dizzy" duration="3t"/></At>
    <Expect tick="167..174" unit="a" action="swordStand"/>
    <At tick="175" unit="a"><Press button="mp"/></At>
    <Expect tick="185" unit="a" action="axeStand"/>
  </Scenario>
</Riposte>
