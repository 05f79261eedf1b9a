<!-- OnCost changes what an order is checked against, and fires only when that is paid. -->
<Riposte format="2" tickRate="10">
  <Include path="common/rules.xml"/>
  <Resource id="spent"/>
  <Skill id="bolt" aim="none" state="Casting" cost="100/200"><Sequence><Wait time="2t"/><Commit/></Sequence></Skill>
  <Skill id="doom" flags="Ultimate" aim="none" cost="400"><Cost resource="health" amount="400"/></Skill>
  <Skill id="twice" aim="none"><Recast cost="100"/></Skill>
  <Skill id="orb" passive="calm" cost="200" cooldown="5t"/>
  <Buff id="calm"/>
  <Buff id="clarity"><OnCost amount="0" charges="1"><AddResource resource="spent" amount="{amount}"/></OnCost></Buff>
  <Buff id="thrift"><OnCost amount="{amount / 2}" flags="Ultimate" order="-1"/></Buff>
  <Buff id="blood" persist="true"><OnCost payWith="health"/></Buff>
  <Buff id="tax" kind="debuff"><OnCost amount="{amount * 2}"/></Buff>
  <Buff id="immune"><Immunity mode="dormant"/></Buff>
  <UnitType id="hero" extends="body" skills="bolt doom twice orb"/>

  <Scenario id="a-broken-cast-uses-no-charge" ticks="14">
    <Unit id="a" type="hero" buffs="clarity"/>
    <At tick="0" unit="a"><Cast skill="bolt"/></At>
    <At tick="1" unit="a"><InterruptCast/><SetLevel level="2"/></At>
    <At tick="4" unit="a"><Cast skill="bolt"/></At>
    <At tick="8" unit="a"><Cast skill="bolt"/></At>
    <Expect tick="5" unit="a" buffs="calm clarity" that="spent == 0"/>
    <Expect tick="6" unit="a" buffs="calm" that="mana == 300 and spent == 200"/>
    <Expect tick="10" unit="a" that="mana == 100"/>
  </Scenario>
  <Scenario id="the-check-sees-the-new-cost" ticks="2">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Cast skill="doom"/></At>
    <At tick="1" unit="a"><ApplyBuff buff="thrift"/><Cast skill="doom"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="noResource"/>
    <Expect tick="1" unit="a" that="mana == 100 and health == 600"/>
  </Scenario>
  <Scenario id="costs-in-one-resource-add-up" ticks="5">
    <Unit id="a" type="hero" buffs="blood"/>
    <At tick="0" unit="a"><Damage amount="200"/><Cast skill="doom"/></At>
    <At tick="1" unit="a"><Damage amount="5000"/></At>
    <At tick="2" unit="a"><Revive/></At>
    <At tick="3" unit="a"><ApplyBuff buff="thrift"/><Cast skill="doom"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="noResource" that="health == 800"/>
    <Expect tick="3" unit="a" that="mana == 300 and health == 400"/>
  </Scenario>
  <Scenario id="recasts-and-dormant-debuffs" ticks="6">
    <Unit id="a" type="hero" buffs="tax"/>
    <At tick="0" unit="a"><Cast skill="twice"/></At>
    <At tick="1" unit="a"><Cast skill="twice"/></At>
    <At tick="2" unit="a"><ApplyBuff buff="immune"/><Cast skill="bolt"/></At>
    <Expect tick="1" unit="a" that="mana == 100"/>
    <Expect tick="4" unit="a" that="mana == 0"/>
  </Scenario>
  <Scenario id="a-passive-is-spent-and-counted" ticks="8">
    <Unit id="a" type="hero"/>
    <At tick="1" unit="a"><SpendSkill skill="orb"/></At>
    <At tick="7" unit="a"><SpendSkill skill="orb"/></At>
    <Expect tick="0" unit="a" that="ready(orb) and skillsOnCooldown == 0"/>
    <Expect tick="1" unit="a" that="mana == 100 and skillsOnCooldown == 1 and skillsOnCooldown(Ultimate) == 0"/>
    <Expect tick="6" unit="a" that="skillsOnCooldown == 0 and not ready(orb)"/>
    <Expect tick="7" unit="a" event="orderRefused" reason="noResource" that="mana == 100 and cooldown(orb) == 0"/>
  </Scenario>
</Riposte>
