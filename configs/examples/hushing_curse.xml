<!-- Curses an area. Each spell that a victim casts lengthens the curse, and its clock stands still under a silence. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="hushing_curse" flags="Spell" aim="point" range="850" cost="120/130/140/150" cooldown="22/20/18/16s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach radius="350" team="enemy"><Damage amount="20/40/60/80" type="magical"/><ApplyBuff buff="hushing_curse"/></ForEach>
    </Sequence>
  </Skill>
  <Buff id="hushing_curse" kind="debuff" duration="6s" pausedBy="Silence">
    <Modifier attribute="moveSpeed" percent="-16/-19/-22/-25"/>
    <Every period="1s"><Damage amount="16/24/32/40" type="magical"/></Every>
    <On signal="cast" if="not isItem(what)"><ChangeDuration buff="hushing_curse" add="2s"/></On>
  </Buff>

  <Skill id="spell" aim="none"/>
  <Item id="trinket" aim="none"><AddResource resource="mana" amount="10"/></Item>
  <UnitType id="censor" extends="hero" skills="hushing_curse spell" items="trinket"/>
  <Scenario id="a-spell-lengthens-it-and-an-item-does-not" ticks="190">
    <Unit id="a" type="censor" team="1"/><Unit id="b" type="censor" team="2" x="800"/>
    <At tick="0" unit="a"><Cast skill="hushing_curse" x="600"/></At>
    <At tick="10" unit="b"><Cast skill="spell"/><Cast skill="trinket"/></At>
    <At tick="30" unit="a"><ApplyBuff buff="silence" target="b"/></At>
    <Expect tick="7" unit="b" that="health == 1980 and moveSpeed == 252"/>
    <Expect tick="186" unit="b" buffs="hushing_curse"/>
    <Expect tick="187" unit="b" buffs="" that="health == 1980 - 8 * 16"/>
  </Scenario>
</Riposte>
