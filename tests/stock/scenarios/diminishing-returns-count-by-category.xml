<!-- Full, half, quarter and immune, until 15 s after the last one ended. -->
<Riposte format="1" tickRate="20">
  <Include path="common.xml"/>
  <Include path="../../../configs/stock/diminishing.xml"/>
  <Scenario ticks="385">
    <!-- Stun. -->
    <Unit id="stun_victim" type="hero" team="1"/>
    <At tick="0" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <At tick="30" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <At tick="60" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <At tick="364" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <At tick="365" unit="stun_victim"><ApplyBuff buff="stun"/></At>
    <Expect tick="0..19" unit="stun_victim" has="Stun"/>
    <Expect tick="30..39" unit="stun_victim" has="Stun"/>
    <Expect tick="60..64" unit="stun_victim" has="Stun"/>
    <Expect tick="365..384" unit="stun_victim" has="Stun"/>
    <Expect tick="20" unit="stun_victim" lacks="Stun"/>
    <Expect tick="40" unit="stun_victim" lacks="Stun"/>
    <Expect tick="65..364" unit="stun_victim" lacks="Stun"/>

    <!-- Root. -->
    <Unit id="root_victim" type="hero" team="1"/>
    <At tick="0" unit="root_victim"><ApplyBuff buff="root"/></At>
    <At tick="30" unit="root_victim"><ApplyBuff buff="root"/></At>
    <At tick="60" unit="root_victim"><ApplyBuff buff="root"/></At>
    <At tick="364" unit="root_victim"><ApplyBuff buff="root"/></At>
    <At tick="365" unit="root_victim"><ApplyBuff buff="root"/></At>
    <Expect tick="0..19" unit="root_victim" has="Root"/>
    <Expect tick="30..39" unit="root_victim" has="Root"/>
    <Expect tick="60..64" unit="root_victim" has="Root"/>
    <Expect tick="365..384" unit="root_victim" has="Root"/>
    <Expect tick="20" unit="root_victim" lacks="Root"/>
    <Expect tick="40" unit="root_victim" lacks="Root"/>
    <Expect tick="65..364" unit="root_victim" lacks="Root"/>

    <!-- Silence. -->
    <Unit id="silence_victim" type="hero" team="1"/>
    <At tick="0" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <At tick="30" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <At tick="60" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <At tick="364" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <At tick="365" unit="silence_victim"><ApplyBuff buff="silence"/></At>
    <Expect tick="0..19" unit="silence_victim" has="Silence"/>
    <Expect tick="30..39" unit="silence_victim" has="Silence"/>
    <Expect tick="60..64" unit="silence_victim" has="Silence"/>
    <Expect tick="365..384" unit="silence_victim" has="Silence"/>
    <Expect tick="20" unit="silence_victim" lacks="Silence"/>
    <Expect tick="40" unit="silence_victim" lacks="Silence"/>
    <Expect tick="65..364" unit="silence_victim" lacks="Silence"/>

    <!-- Hex, sleep and fear share a count. -->
    <Unit id="dazed_victim" type="hero" team="1"/>
    <At tick="0" unit="dazed_victim"><ApplyBuff buff="hex"/></At>
    <At tick="30" unit="dazed_victim"><ApplyBuff buff="sleep"/></At>
    <At tick="60" unit="dazed_victim"><ApplyBuff buff="fear"/></At>
    <At tick="364" unit="dazed_victim"><ApplyBuff buff="hex"/></At>
    <At tick="365" unit="dazed_victim"><ApplyBuff buff="hex"/></At>
    <Expect tick="0..19" unit="dazed_victim" has="Control"/>
    <Expect tick="30..39" unit="dazed_victim" has="Control"/>
    <Expect tick="60..64" unit="dazed_victim" has="Control"/>
    <Expect tick="365..384" unit="dazed_victim" has="Control"/>
    <Expect tick="20" unit="dazed_victim" lacks="Control"/>
    <Expect tick="40" unit="dazed_victim" lacks="Control"/>
    <Expect tick="65..364" unit="dazed_victim" lacks="Control"/>

    <!-- Another category starts afresh. -->
    <Unit id="mixed" type="hero" team="1"/>
    <At tick="0" unit="mixed"><ApplyBuff buff="stun"/><ApplyBuff buff="root"/></At>
    <Expect tick="19" unit="mixed" has="Stun Root"/>
  </Scenario>
</Riposte>
