<!-- 48 a second for 8 s is 384, and a period shorter than a tick loses no pulse either. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="poison" duration="8s"><Every period="1s"><Damage amount="48"/></Every></Buff>
  <Buff id="buzz" duration="1s"><Every period="10ms"><AddResource resource="tally" amount="1"/></Every></Buff>
  <Scenario ticks="300">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="buzz"/></At>
    <Expect tick="239" unit="a" that="health == 664"/>
    <Expect tick="240..299" unit="a" buffs="" that="health == 616 and tally == 100"/>
  </Scenario>
</Riposte>
