<!-- Newest, shortest and longest each pick one. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="one" kind="debuff" duration="2s"/>
  <Buff id="two" kind="debuff" duration="9s"/>
  <Buff id="three" kind="debuff" duration="1s"/>
  <Buff id="four" kind="debuff" duration="3s"/>
  <Buff id="five" kind="debuff" duration="4s"/>
  <Buff id="spite" kind="debuff"><OnPurged><Damage amount="70" target="other"/></OnPurged><OnExpired><AddResource resource="tally" amount="1"/></OnExpired></Buff>
  <Scenario ticks="5">
    <Unit id="a" type="hero" team="1"/>
    <Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><ApplyBuff buff="one"/><ApplyBuff buff="two"/><ApplyBuff buff="three"/></At>
    <At tick="0" unit="a"><ApplyBuff buff="four"/><ApplyBuff buff="five"/><ApplyBuff buff="spite"/></At>
    <At tick="1" unit="b"><Purge target="a" count="2"/></At>
    <At tick="2" unit="a"><Purge count="1" order="shortest"/></At>
    <At tick="3" unit="a"><Purge count="1" order="longest"/></At>
    <At tick="4" unit="a"><Purge count="1" order="oldest"/></At>
    <Expect tick="1" unit="a" buffs="one two three four" that="tally == 0"/>
    <Expect tick="1" unit="b" that="health == 930"/>
    <Expect tick="2" unit="a" buffs="one two four"/>
    <Expect tick="3" unit="a" buffs="one four"/>
    <Expect tick="4" unit="a" buffs="four"/>
  </Scenario>
</Riposte>
