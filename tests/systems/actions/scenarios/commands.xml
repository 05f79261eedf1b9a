<Riposte format="1" tickRate="60">
  <!-- Chords, holds, releases, overrides, and the cleaner of two inputs. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <UnitType id="fighter" base="Idle" actions="chord charged blast dirty tidy shortcut"/>
  <Action id="move" frames="3"><Cancel tags="idle"/></Action>
  <Action id="chord" extends="move"><Command keys="a+b"/></Action>
  <Action id="charged" extends="move"><Command keys="back:10t forward a"/></Action>
  <Action id="blast" extends="move"><Command keys="~b:10t"/></Action>
  <Action id="dirty" extends="move"><Command keys="aim fire"/></Action>
  <Action id="tidy" extends="move"><Command keys="reload fire"/></Action>
  <Action id="shortcut" frames="3">
    <Command keys="down"/><Cancel tags="idle"><Command keys="down down"/></Cancel>
  </Action>
  <Scenario ticks="13">
    <Unit id="together" type="fighter" team="1"/>
    <Unit id="apart" type="fighter" team="1"/>
    <Unit id="long" type="fighter" team="1"/>
    <Unit id="short" type="fighter" team="1"/>
    <Unit id="held" type="fighter" team="1"/>
    <Unit id="tapped" type="fighter" team="1"/>
    <Unit id="one" type="fighter" team="1"/>
    <Unit id="two" type="fighter" team="1"/>
    <Unit id="twice" type="fighter" team="1"/>
    <At tick="0" unit="together"><Press button="a"/></At>
    <At tick="1" unit="together"><Press button="b"/></At>
    <Expect tick="1..3" unit="together" action="chord"/>
    <Expect tick="4..12" unit="together" action=""/>
    <At tick="0" unit="apart"><Press button="a"/></At>
    <At tick="2" unit="apart"><Press button="b"/></At>
    <Expect tick="0..12" unit="apart" action=""/>
    <At tick="0" unit="long"><Hold button="left"/></At>
    <At tick="10" unit="long"><Release button="left"/><Press button="right"/></At>
    <At tick="11" unit="long"><Press button="a"/></At>
    <Expect tick="11" unit="long" action="charged"/>
    <At tick="1" unit="short"><Hold button="left"/></At>
    <At tick="10" unit="short"><Release button="left"/><Press button="right"/></At>
    <At tick="11" unit="short"><Press button="a"/></At>
    <Expect tick="0..12" unit="short" action=""/>
    <At tick="0" unit="held"><Hold button="b"/></At>
    <At tick="10" unit="held"><Release button="b"/></At>
    <Expect tick="0..9" unit="held" action=""/>
    <Expect tick="10" unit="held" action="blast"/>
    <At tick="0" unit="tapped"><Press button="b"/></At>
    <Expect tick="0..12" unit="tapped" action=""/>
    <!-- Each sequence is a stray for the other when it lies inside it. -->
    <At tick="0" unit="one"><Press button="aim"/></At>
    <At tick="1" unit="one"><Press button="reload"/></At>
    <At tick="2" unit="one"><Press button="fire"/></At>
    <Expect tick="2" unit="one" action="tidy"/>
    <At tick="0" unit="two"><Press button="reload"/></At>
    <At tick="1" unit="two"><Press button="aim"/></At>
    <At tick="2" unit="two"><Press button="fire"/></At>
    <Expect tick="2" unit="two" action="dirty"/>
    <At tick="0" unit="twice"><Press button="down"/></At>
    <At tick="3" unit="twice"><Press button="down"/></At>
    <Expect tick="0..2" unit="twice" action=""/>
    <Expect tick="3" unit="twice" action="shortcut"/>
  </Scenario>
</Riposte>
