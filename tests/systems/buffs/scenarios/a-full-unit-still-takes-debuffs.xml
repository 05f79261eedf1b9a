<!-- The last quarter of the list is kept for debuffs, and a refused buff leaves no state behind. -->
<Riposte format="1" tickRate="30">
  <Include path="common.xml"/>
  <Buff id="charm" stacking="independent"/>
  <Buff id="sheathed" state="Disarmed"/>
  <Buff id="curse" kind="debuff"/>
  <UnitType id="small" base="Idle" maxBuffs="4"/>
  <Scenario ticks="2">
    <Unit id="a" type="small"/>
    <At tick="0" unit="a"><ApplyBuff buff="charm"/><ApplyBuff buff="charm"/><ApplyBuff buff="charm"/><ApplyBuff buff="sheathed"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="stun"/><ApplyBuff buff="curse"/></At>
    <Expect tick="0" unit="a" buffs="charm charm charm" stack="Idle"/>
    <Expect tick="1" unit="a" buffs="charm charm charm curse"/>
  </Scenario>
</Riposte>
