<!-- Whenever the target takes damage, the caster's enemies round it take a share, of the same type. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>
  <Flags>Banished</Flags>

  <Skill id="shared_pain" flags="Spell" aim="unit" range="700/775/850/925" cost="100" cooldown="26/22/18/14s" state="Casting">
    <Value id="share" amount="0.16/0.24/0.32/0.4"/><Value id="radius" amount="675"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/>
      <If test="enemy(target)"><ApplyBuff buff="shared_pain"/><Else><ApplyBuff buff="lent_pain"/></Else></If>
    </Sequence>
  </Skill>
  <Buff id="shared_pain" kind="debuff" duration="6s" pausedBy="Banished">
    <On signal="damageTaken" if="not isReflected()">
      <ForEach radius="{shared_pain.radius}" team="enemy"><Damage amount="{amount * shared_pain.share}" type="{what}"/></ForEach>
    </On>
  </Buff>
  <Buff id="lent_pain" extends="shared_pain" kind="buff"/>

  <Buff id="warded"><Modifier attribute="magicResist" add="0.5"/></Buff>
  <UnitType id="demon" extends="hero" skills="shared_pain"/>
  <Scenario id="on-an-enemy" ticks="12">
    <Unit id="a" type="demon" team="1"/><Unit id="b" type="hero" team="2" x="600"/>
    <Unit id="near" type="hero" team="2" x="1200" buffs="warded"/><Unit id="far" type="hero" team="2" x="1300"/>
    <At tick="0" unit="a"><Cast skill="shared_pain" target="b"/></At>
    <At tick="10" unit="a"><Damage target="b" amount="100" type="magical"/></At>
    <Expect tick="11" unit="b" that="health == 1884 and near.health == 1992 and far.health == 2000 and a.health == 2000"/>
  </Scenario>
  <Scenario id="on-an-ally" ticks="12">
    <Unit id="a" type="demon" team="1"/><Unit id="b" type="hero" team="2" x="600" buffs="warded"/>
    <At tick="0" unit="a"><Cast skill="shared_pain" target="a"/></At>
    <At tick="10" unit="b"><Damage target="a" amount="100" type="pure"/></At>
    <Expect tick="11" unit="a" that="health == 1900 and b.health == 1984"/>
  </Scenario>
</Riposte>
