<!-- Gives an ally more damage, and its melee attacks a cleave. The caster always has it, and 30% stronger. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Skill id="broad_blade" aim="unit" range="800" cooldown="8s" state="Casting" passive="broad_blade">
    <Cost resource="mana" amount="45/55/65/75"/>
    <Value id="share" amount="0.16/0.24/0.32/0.4"/>
    <Target team="ally" includeSelf="false"/>
    <Sequence><Wait time="0.3s"/><Commit/><ApplyBuff buff="broad_blade" duration="30/33/36/39s"/></Sequence>
  </Skill>
  <Buff id="broad_blade">
    <Var id="strength" value="{source == self ? 1.3 : 1}"/>
    <Modifier attribute="attackDamage" percent="{100 * strength * broad_blade.share}"/>
    <On signal="damageDealt" attacks="only" if="not has(Ranged) and not other.has(Structure)">
      <ForEach shape="line" at="other" length="650" width="300" endWidth="720" team="enemy" lacks="Structure"
               where="target != other">
        <Damage amount="{attackDamage * strength * broad_blade.share}" type="physical" credit="self"/>
      </ForEach>
    </On>
  </Buff>

  <Resource id="kills"/>
  <Buff id="scoring"><On signal="kill"><AddResource resource="kills" amount="1"/></On></Buff>
  <UnitType id="rhino" extends="hero" skills="broad_blade"/>
  <Scenario ticks="11">
    <Unit id="a" type="rhino" team="1" level="4" x="-300"/><Unit id="ally" type="hero" team="1" buffs="scoring"/>
    <Unit id="b" type="hero" team="2" x="100"/><Unit id="far" type="hero" team="2" x="600" y="300"/>
    <Unit id="weak" type="hero" team="2" x="200"/><Unit id="wide" type="hero" team="2" x="100" y="300"/>
    <At tick="0" unit="a"><Cast skill="broad_blade" target="ally"/></At>
    <At tick="0" unit="weak"><Damage amount="1990"/></At>
    <At tick="10" unit="ally"><Attack target="b"/></At>
    <Expect tick="10" unit="ally" that="a.attackDamage == 152 and b.health == 1860 and far.health == 1944 and wide.health == 2000 and kills == 1"/>
  </Scenario>
</Riposte>
