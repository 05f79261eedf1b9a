<!-- Reapplied every second, a 3 s poison still pulses at 3, 6 and 9 s; one that restarts never gets there. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="poison" duration="4s"><Every period="3s"><Damage amount="10"/></Every></Buff>
  <Buff id="fuse" duration="4s" restartPulses="true"><Every period="3s"><AddResource resource="tally" amount="1"/></Every></Buff>
  <Scenario ticks="361">
    <Unit id="a" type="hero" team="1"/>
    <At tick="0" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="30" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="60" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="90" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="120" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="150" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="180" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="210" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="240" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <At tick="270" unit="a"><ApplyBuff buff="poison"/><ApplyBuff buff="fuse"/></At>
    <Expect tick="89" unit="a" that="health == 1000"/>
    <Expect tick="90..179" unit="a" that="health == 990"/>
    <Expect tick="180..269" unit="a" that="health == 980"/>
    <Expect tick="270..359" unit="a" that="health == 970 and tally == 0"/>
    <Expect tick="360" unit="a" that="tally == 1"/>
  </Scenario>
</Riposte>
