<!-- Strips an enemy's buffs and slows it, less and less, and then hurts it. It works through debuff immunity, and on a
     unit that is banished. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>
  <Flags>Banished</Flags>

  <Skill id="stripping_chain" flags="Spell" aim="unit" range="800" cost="150/175/200" cooldown="70/65/60s" state="Casting">
    <Target team="enemy" includeUntargetable="true"
            where="target.has(Banished) or not (target.has(Untargetable) or target.has(Invulnerable))"/>
    <Value id="lasts" amount="5s"/>
    <Sequence><Wait time="0.3s"/><Commit/><Run effects="offensive_dispel"/><ApplyBuff buff="stripping_chain"/></Sequence>
  </Skill>
  <Buff id="stripping_chain" kind="debuff" duration="{stripping_chain.lasts}" dispel="none" pierce="10">
    <Modifier attribute="moveSpeed" percent="{-lerp(20, 100, remaining(stripping_chain) / stripping_chain.lasts)}" live="true"/>
    <OnExpired><Damage amount="300/450/600" type="magical" pierce="1"/></OnExpired>
  </Buff>

  <Buff id="blessing"/>
  <Buff id="proof" extends="debuff_immunity" duration="9s"><OnDamage when="incoming" level="1" amount="0"/></Buff>
  <State id="Banished" flags="Banished Invulnerable Untargetable"/>
  <Buff id="banished" extends="invulnerable" state="Banished"/>
  <UnitType id="demon" extends="hero" skills="stripping_chain"/>
  <Scenario id="through-immunity" ticks="110">
    <Unit id="a" type="demon" team="1"/><Unit id="b" type="hero" team="2" x="700" buffs="blessing proof"/>
    <At tick="0" unit="a"><Cast skill="stripping_chain" target="b"/></At>
    <Expect tick="6" unit="b" buffs="proof stripping_chain" that="moveSpeed == 0"/>
    <Expect tick="56" unit="b" that="moveSpeed == 120 and health == 2000"/>
    <Expect tick="108" unit="b" buffs="proof" that="moveSpeed == 300 and health == 1700"/>
  </Scenario>
  <Scenario id="on-the-banished-alone" ticks="8">
    <Unit id="a" type="demon" team="1"/>
    <Unit id="b" type="hero" team="2" buffs="banished"/><Unit id="c" type="hero" team="2" buffs="stasis"/>
    <At tick="0" unit="a"><Cast skill="stripping_chain" target="c"/><Cast skill="stripping_chain" target="b"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget"/>
    <Expect tick="7" unit="b" buffs="banished stripping_chain"/>
  </Scenario>
</Riposte>
