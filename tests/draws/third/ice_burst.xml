<!-- Follows Frost Blast: hurts a unit and the area round it, and slows the first one's attacks too. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="ice_burst" aim="unit" range="575/600/625/650" cost="110/120/130/140" cooldown="7s" state="Casting">
    <Value id="lasts" amount="4s"/>
    <Target team="enemy" lacks="Structure"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <Hit flags="Targeted">
        <Damage amount="40/80/120/160" type="magical"/><ApplyBuff buff="numb_arms"/>
        <ForEach at="target" radius="200" team="enemy" lacks="Structure">
          <Damage amount="80/120/160/200" type="magical"/><ApplyBuff buff="slow" amount="25" duration="{ice_burst.lasts}"/>
        </ForEach>
      </Hit>
    </Sequence>
  </Skill>
  <Buff id="numb_arms" kind="debuff" duration="{ice_burst.lasts}"><Modifier attribute="attackSpeed" add="-0.3/-0.4/-0.5/-0.6"/></Buff>
  <UnitType id="caster" extends="hero" skills="ice_burst"/>
  <Scenario ticks="8">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="500"/><Unit id="c" type="hero" team="2" x="650"/>
    <At tick="0" unit="a"><Cast skill="ice_burst" target="b"/></At>
    <Expect tick="7" unit="b" that="health == 1880 and attackSpeed == 0.7 and c.health == 1920 and c.moveSpeed == 225 and c.attackSpeed == 1"/>
  </Scenario>
</Riposte>
