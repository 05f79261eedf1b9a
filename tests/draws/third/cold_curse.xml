<!-- Follows Curse of Avernus: attacks leave a curse that slows and burns, and quickens all who strike its bearer. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="cold_curse" passive="cold_touch"><Value id="lasts" amount="2s"/><Value id="interval" amount="0.5s"/></Skill>
  <Buff id="cold_touch" extends="breakable"><On signal="hit" attacks="only"><ApplyBuff target="other" buff="cold_curse"/></On></Buff>
  <Buff id="cold_curse" extends="control" state="Slowed" duration="{cold_curse.lasts}">
    <Modifier attribute="moveSpeed" percent="-10/-15/-20/-25"/>
    <Every period="{cold_curse.interval}">
      <If test="not has(Structure)"><Damage amount="{byLevel(15, 25, 35, 45) * cold_curse.interval}" type="magical"/></If>
    </Every>
    <On signal="hitTaken" attacks="only"><ApplyBuff target="other" buff="eager"/></On>
  </Buff>
  <Buff id="eager" duration="{cold_curse.lasts}"><Modifier attribute="attackSpeed" add="0.1/0.2/0.3/0.4"/></Buff>
  <UnitType id="caster" extends="hero" skills="cold_curse"/>
  <Scenario ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/><Unit id="c" type="hero" team="1" x="200"/>
    <At tick="0" unit="a"><Attack target="b"/></At><At tick="5" unit="c"><Attack target="b"/></At>
    <Expect tick="14" unit="b" that="health == 1792.5 and moveSpeed == 270 and c.attackSpeed == 1.1"/>
  </Scenario>
</Riposte>
