<!-- Follows Catchy Lick: pulls and purges anyone, and mends the caster if that killed or purged something. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="long_tongue" aim="unit" range="700" cost="80/85/90/95" cooldown="13/11/9/7s" state="Casting" passive="appetite">
    <Target includeSelf="false" lacks="Structure"/>
    <Sequence>
      <Wait time="0.2s"/><Commit/>
      <If test="ally(target)">
        <Purge><Then><ApplyBuff target="self" buff="sated"/></Then></Purge>
        <Knockback distance="-375" duration="0.3s"/>
        <Else>
          <Hit flags="Targeted">
            <Purge kind="buff"><Then><ApplyBuff target="self" buff="sated"/></Then></Purge>
            <Damage amount="85/170/255/340" type="magical"/>
            <Knockback distance="-235/-265/-295/-325" duration="0.3s" state="Displaced"/>
          </Hit>
        </Else>
      </If>
    </Sequence>
  </Skill>
  <Buff id="appetite" dispel="none" hidden="true"><On signal="kill" skills="long_tongue"><ApplyBuff buff="sated"/></On></Buff>
  <Buff id="sated" duration="8s"><Modifier attribute="healthRegen" add="4/7/10/13"/></Buff>
  <UnitType id="caster" extends="hero" skills="long_tongue"/>
  <Scenario id="an-ally-with-a-debuff" ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="1" x="600" buffs="slow root"/>
    <At tick="0" unit="a"><Cast skill="long_tongue" target="b"/></At>
    <Expect tick="14" unit="b" buffs="" that="x == 225 and a.healthRegen == 4"/>
  </Scenario>
  <Scenario id="an-enemy-with-nothing" ticks="15">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="600"/>
    <At tick="0" unit="a"><Cast skill="long_tongue" target="b"/></At>
    <Expect tick="14" unit="b" that="x == 365 and health == 1915 and a.healthRegen == 0"/>
  </Scenario>
</Riposte>
