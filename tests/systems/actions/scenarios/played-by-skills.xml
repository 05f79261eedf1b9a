<Riposte format="1" tickRate="60">
  <!-- A tree leaf plays an action and waits. One skill, cast three times, walks a cancel combo by name. -->
  <Buttons>left right down a b</Buttons>
  <Flags>Act Stun Freeze</Flags>
  <State id="Idle"/>
  <UnitType id="dummy" base="Idle"/>
  <State id="Casting" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80" duration="5t"/>
  <UnitType id="duellist" base="Idle" skills="lunge combo" actions="cut1 cut2 cut3"/>
  <Action id="thrust" frames="6"><Frames range="3"><Damage amount="10"/></Frames></Action>
  <Skill id="lunge" state="Casting"><Sequence><PlayAction action="thrust"/><Damage amount="1"/></Sequence></Skill>
  <Action id="cut1" name="cut" frames="10"><Cancel tags="idle"/><CancelTag tag="second" frames="4.."/></Action>
  <Action id="cut2" name="cut" frames="10"><Cancel tags="second"/><CancelTag tag="third" frames="4.."/></Action>
  <Action id="cut3" name="cut" frames="10"><Cancel tags="third"/></Action>
  <Skill id="combo"><PlayAction name="cut" until="start"/></Skill>
  <Scenario ticks="21">
    <Unit id="p" type="duellist" team="1"/>
    <Unit id="q" type="duellist" team="1"/>
    <Unit id="r" type="duellist" team="1"/>
    <Unit id="d" type="dummy" team="2"/>
    <Unit id="e" type="dummy" team="2"/>
    <At tick="0" unit="p"><Cast skill="lunge" target="d"/></At>
    <Expect tick="0..5" unit="p" action="thrust" current="Casting"/>
    <Expect tick="2..5" unit="d" that="health == 90"/>
    <Expect tick="6" unit="d" that="health == 89"/>
    <Expect tick="6" unit="p" action="" current="Idle"/>
    <At tick="0" unit="q"><Cast skill="lunge" target="e"/></At>
    <At tick="1" unit="q"><PushState state="Stunned"/></At>
    <Expect tick="1..20" unit="q" action=""/>
    <Expect tick="20" unit="e" that="health == 100"/>
    <At tick="0" unit="r"><Cast skill="combo"/></At>
    <At tick="2" unit="r"><Cast skill="combo"/></At>
    <Expect tick="0..3" unit="r" action="cut1"/>
    <At tick="4" unit="r"><Cast skill="combo"/></At>
    <Expect tick="4..7" unit="r" action="cut2"/>
    <At tick="8" unit="r"><Cast skill="combo"/></At>
    <Expect tick="8..17" unit="r" action="cut3"/>
    <Expect tick="18" unit="r" action=""/>
  </Scenario>
</Riposte>
