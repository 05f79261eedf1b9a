<!-- Follows Borrowed Time: for a while damage heals. It starts by itself at low health, even under a stun. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="turned_fate" aim="none" cooldown="85/75/65s" passive="last_resort" whileControlled="true">
    <Sequence><Purge strength="strong"/><ApplyBuff buff="turned_fate"/></Sequence>
  </Skill>
  <Buff id="last_resort" extends="breakable" hidden="true">
    <On signal="damageTaken" if="0 &lt; health &lt; 400 and ready(turned_fate)"><Cast skill="turned_fate"/></On>
  </Buff>
  <Buff id="turned_fate" duration="4/5/6s" dispel="none">
    <OnDamage when="incoming" order="99"><Heal amount="{amount}"/></OnDamage>
    <OnDamage when="incoming" order="100" amount="0"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="turned_fate"/>
  <Scenario ticks="6">
    <Unit id="a" type="caster" team="1" buffs="stun"/><Unit id="b" type="hero" team="2"/>
    <At tick="1" unit="b"><Damage target="a" amount="1700"/></At><At tick="5" unit="b"><Damage target="a" amount="500"/></At>
    <Expect tick="5" unit="a" lacks="Stun" that="health == 800 and cooldown(turned_fate) > 80"/>
  </Scenario>
</Riposte>
