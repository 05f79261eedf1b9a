<!-- Follows Howl: weakens the enemies round the caster and its wolves, and at night all of them. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Attribute id="night" default="{tick >= 10}"/>
  <Skill id="dread_howl" aim="none" cost="40" cooldown="22/20/18/16s" state="Casting">
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <ForEach where="target == self or target.owner == self">
        <ForEach at="target" radius="{night ? 100000 : 2000}" team="enemy" lacks="Structure"><ApplyBuff buff="dread_howl"/></ForEach>
      </ForEach>
    </Sequence>
  </Skill>
  <Buff id="dread_howl" kind="debuff" duration="8s">
    <Modifier attribute="attackDamage" percent="-25/-30/-35/-40"/><Modifier attribute="armour" add="-4/-5/-6/-7"/>
  </Buff>
  <UnitType id="caster" extends="hero" skills="dread_howl"/>
  <Scenario ticks="20">
    <Unit id="a" type="caster" team="1"/><Unit id="later" type="caster" team="1"/>
    <Unit id="b" type="hero" team="2" x="4000"/><Unit id="c" type="hero" team="2" x="9000"/>
    <At tick="0" unit="a"><Summon type="hero" x="3000"/><Cast skill="dread_howl"/></At><At tick="10" unit="later"><Cast skill="dread_howl"/></At>
    <Expect tick="9" unit="b" that="armour == -4 and attackDamage == 75 and c.armour == 0"/><Expect tick="19" unit="c" that="armour == -4"/>
  </Scenario>
</Riposte>
