<!-- One keeps what it read, one is read again when reapplied, and live ones follow their holder and their source. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Attribute id="kept"/><Attribute id="again"/><Attribute id="own"/><Attribute id="theirs"/>
  <Buff id="link">
    <Modifier attribute="kept" add="{source.mana}"/>
    <Modifier attribute="own" add="{maxHealth - health}" live="true"/>
    <Modifier attribute="theirs" add="{source.mana}" live="true"/>
  </Buff>
  <Buff id="fresh" reread="true"><Modifier attribute="again" add="{source.mana}"/></Buff>
  <Scenario ticks="3">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="b"><ApplyBuff buff="link" target="a"/><ApplyBuff buff="fresh" target="a"/></At>
    <At tick="1" unit="b"><Damage amount="40" target="a"/><SetResource resource="mana" value="70"/></At>
    <At tick="2" unit="b"><ApplyBuff buff="link" target="a"/><ApplyBuff buff="fresh" target="a"/></At>
    <Expect tick="1" unit="a" that="kept == 300 and again == 300 and own == 40 and theirs == 70"/>
    <Expect tick="2" unit="a" that="kept == 300 and again == 70"/>
  </Scenario>
</Riposte>
