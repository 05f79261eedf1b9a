<!-- Follows Amphibian Rhapsody: a stance whose songs work only on the beat, and grow cheaper in a run. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Flags>Song</Flags>
  <State id="Playing" flags="NoAttack" priority="-5" force="50"/>
  <Skill id="on_the_beat" aim="none" toggle="true" cooldown="2s" refusedBy="NoCast"><WithBuff buff="playing"><Forever/></WithBuff></Skill>
  <Buff id="playing" state="Playing" dispel="none">
    <Var id="since" value="{tick}"/>
    <OnApplied><GrantSkill skill="mending_song" slot="2"/></OnApplied>
    <OnEnded><GrantSkill skill="plain" slot="2"/></OnEnded>
    <On signal="cast" flags="Song">
      <If test="abs(((tick - since) / tickRate + 0.5) % 1 - 0.5) &lt;= 0.2">
        <ApplyBuff buff="groove"/><ForEach at="self" radius="800" team="ally"><Heal amount="50"/></ForEach>
        <Else><RemoveBuff buff="groove" stacks="1"/></Else>
      </If>
    </On>
  </Buff>
  <Buff id="groove" stacking="stack" maxStacks="5" duration="5s" dispel="none">
    <Modifier attribute="armour" add="2/3/4"/><Modifier skill="*" skillFlags="Song" value="cost" add="-1/-1.5/-2"/>
  </Buff>
  <Skill id="mending_song" aim="none" flags="Song" cost="20"><Commit/></Skill>
  <Skill id="plain" aim="none"><Heal amount="1"/></Skill>
  <UnitType id="caster" extends="hero" skills="on_the_beat plain" skillSlots="2"/>
  <Scenario ticks="63">
    <Unit id="a" type="caster"/>
    <At tick="0" unit="a"><Damage amount="500"/><Cast skill="on_the_beat"/></At>
    <At tick="21" unit="a"><Cast skill="mending_song"/></At><At tick="39" unit="a"><Cast skill="mending_song"/></At>
    <At tick="50" unit="a"><Cast skill="mending_song"/></At><At tick="60" unit="a"><Cast skill="on_the_beat"/></At>
    <Expect tick="62" unit="a" buffs="groove" that="health == 1600 and mana == 1000 - 20 - 19 - 18 and skillIn(2) == plain"/>
  </Scenario>
</Riposte>
