<!-- Follows Yuumi of League of Legends, with our own numbers: she rides an ally out of reach. Her missile cannot be steered. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Resource id="friend"/>
  <State id="Riding" flags="Untargetable NoMove NoAttack" priority="-5" force="60"/>
  <Skill id="hop_on" aim="any" range="700" refusedBy="NoCast">
    <Target team="ally" has="Hero"/>
    <Sequence>
      <RemoveBuff target="self" buff="riding"/>
      <Sequence _skipIf="target == self">
        <Dash at="target" follow="true" speed="1200" state="Dashing"/>
        <SetResource target="self" resource="friend" value="{target}"/><ApplyBuff target="self" buff="riding"/>
      </Sequence>
    </Sequence>
  </Skill>
  <Buff id="riding" state="Riding" dispel="none">
    <Attach to="friend"/>
    <Aura buff="escorted" radius="10" where="target == unit(friend)"/>
    <OnEnded><SetResource resource="friend" value="0"/></OnEnded>
  </Buff>
  <Buff id="escorted"><Modifier attribute="attackDamage" add="20"/></Buff>

  <Skill id="warm_heart" passive="warm_heart"/>
  <Buff id="warm_heart" dispel="none">
    <On signal="damageDealt" if="other.has(Hero)" cooldown="20s"><Heal amount="50"/><Heal target="friend" amount="50"/></On>
  </Buff>
  <Skill id="prowling_bolt" aim="direction" range="850" cooldown="7s" refusedBy="NoCast"><Launch projectile="prowling_bolt"/></Skill>
  <Projectile id="prowling_bolt" speed="1000" range="{prowling_bolt.range}" radius="60">
    <OnHit><Damage amount="60" type="magical"/><ApplyBuff buff="slow" amount="20"/></OnHit>
  </Projectile>
  <Skill id="scamper" aim="none" cooldown="12s" refusedBy="NoCast"><ApplyBuff target="friend ? unit(friend) : self" buff="scamper"/></Skill>
  <Buff id="scamper" duration="3s"><Shield amount="65"/><Modifier attribute="moveSpeed" percent="20"/></Buff>

  <State id="Reading" priority="30" conflicts="NoCast"/>
  <Skill id="five_waves" aim="direction" range="1100" cooldown="120s" state="Reading" keepsOrders="true">
    <Channel time="3.5s">
      <Every period="0.7s">
        <ForEach shape="line" width="450" includeSelf="false" lacks="Structure">
          <If test="ally(target)"><Heal amount="35"/><Else><Damage amount="75" type="magical"/><ApplyBuff buff="slow" amount="10"/></Else></If>
        </ForEach>
      </Every>
    </Channel>
  </Skill>

  <UnitType id="caster" extends="archer" skills="hop_on warm_heart prowling_bolt scamper five_waves"/>
  <Scenario id="rides" ticks="75">
    <Unit id="a" type="caster" team="1"/><Unit id="pal" type="hero" team="1" x="300"/><Unit id="b" type="hero" team="2" x="1200"/>
    <At tick="0" unit="pal"><Damage amount="500"/></At><At tick="0" unit="a"><Cast skill="hop_on" target="pal"/></At>
    <At tick="10" unit="pal"><Move x="600"/></At>
    <At tick="35" unit="a"><Cast skill="scamper"/><Cast skill="prowling_bolt" x="1200"/></At>
    <Expect tick="60" unit="pal" that="a.x == 600 and shield == 65 and health == 1550 and attackDamage == 120 and not b.canTarget(a)"/>
    <At tick="70" unit="pal"><Damage amount="5000"/></At>
    <Expect tick="74" unit="a" buffs="warm_heart" that="b.canTarget(a) and b.health == 1940"/>
  </Scenario>
  <Scenario id="waves" ticks="75">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="1000"/>
    <At tick="0" unit="a"><Cast skill="five_waves" x="100"/></At>
    <Expect tick="74" unit="b" that="health == 2000 - 5 * 75"/>
  </Scenario>
</Riposte>
