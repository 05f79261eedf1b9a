<!-- No cast point; 2.5 s; cooldown 23 s. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../gale_staff.xml"/>
  <UnitType id="caster" extends="dummy" skills="gale_staff"/>
  <Buff id="haste" duration="9s"/>
  <Buff id="grit"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <UnitType id="veteran" extends="dummy" buffs="grit"/>
  <Scenario ticks="52">
    <!-- An enemy loses its buffs, is disabled and invulnerable, and takes 50 magical on landing. -->
    <Unit id="foe_caster" type="caster" team="1"/>
    <Unit id="foe" type="dummy" team="2" x="100"/>
    <At tick="0" unit="foe"><ApplyBuff buff="haste"/></At>
    <At tick="0" unit="foe_caster"><Cast skill="gale_staff" target="foe"/></At>
    <Expect tick="0" unit="foe_caster" that="cooldown(gale_staff) == 23"/>
    <At tick="5" unit="foe_caster"><Damage amount="500" type="pure" target="foe"/><ApplyBuff buff="root" target="foe"/></At>
    <Expect tick="0..50" unit="foe" buffs="whirled" has="Invulnerable NoMove NoAttack NoCast" that="health == 2000"/>
    <Expect tick="51" unit="foe" buffs="" that="health == 2000 - 50 * 0.75"/>

    <!-- Tenacity does not shorten it. -->
    <Unit id="tough_caster" type="caster" team="1" y="2000"/>
    <Unit id="tough" type="veteran" team="2" x="100" y="2000"/>
    <At tick="0" unit="tough_caster"><Cast skill="gale_staff" target="tough"/></At>
    <Expect tick="0..50" unit="tough" has="Airborne" that="tenacity == 0.5"/>
    <Expect tick="51" unit="tough" lacks="Airborne"/>

    <!-- The caster loses its debuffs, and lands unhurt. -->
    <Unit id="own" type="caster" team="1" y="4000"/>
    <At tick="0" unit="own"><ApplyBuff buff="haste"/><ApplyBuff buff="root" duration="9s"/><Cast skill="gale_staff" target="own"/></At>
    <Expect tick="0..49" unit="own" buffs="haste whirled"/>
    <Expect tick="50" unit="own" buffs="haste" that="health == 2000"/>

    <!-- It is not for other allies. -->
    <Unit id="friend_caster" type="caster" team="1" y="6000"/>
    <Unit id="friend" type="dummy" team="1" x="100" y="6000"/>
    <At tick="0" unit="friend_caster"><Cast skill="gale_staff" target="friend"/></At>
    <Expect tick="0" unit="friend_caster" event="orderRefused" reason="badTarget"/>

    <!-- Dispel: basic. -->
    <Unit id="purged_caster" type="caster" team="1" y="8000"/>
    <Unit id="purged" type="dummy" team="2" x="100" y="8000"/>
    <At tick="0" unit="purged_caster"><Cast skill="gale_staff" target="purged"/></At>
    <At tick="10" unit="purged"><Run effects="basic_dispel"/></At>
    <Expect tick="9" unit="purged" buffs="whirled"/>
    <Expect tick="10" unit="purged" buffs=""/>
  </Scenario>
</Riposte>
