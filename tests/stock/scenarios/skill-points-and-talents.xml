<!-- Each condition of `learn` and `choose_talent`, for the living and the dead. -->
<Riposte format="2" tickRate="10">
  <Include path="../../../configs/stock/skill-points.xml"/>
  <Include path="../../../configs/stock/talents.xml"/>
  <State id="Idle"/>
  <Skill id="bolt" level="0" aim="none"><Value id="damage" amount="10/20/30/40"/><Damage amount="{damage}"/></Skill>
  <Skill id="nova" extends="bolt" flags="Ultimate"/>
  <Skill id="foreign" extends="bolt"/>
  <Skill id="tough" extends="talent" flags="Talent1" passive="tough"/>
  <Buff id="tough" extends="talent"><Modifier attribute="maxHealth" add="50"/></Buff>
  <Skill id="keen" extends="talent" flags="Talent1" passive="keen"/>
  <Buff id="keen" extends="talent"><Modifier skill="bolt" value="damage" add="5"/></Buff>
  <Skill id="late" extends="tough" flags="Talent2"/>
  <Skill id="unowned" extends="tough"/>
  <UnitType id="hero" base="Idle" skills="bolt nova tough keen late"><Base attribute="learnableSlots" value="2"/></UnitType>

  <Scenario id="a-point-for-each-level" ticks="6">
    <Unit id="a" type="hero"/>
    <At tick="0" unit="a"><Issue order="learn" what="nova"/></At>
    <At tick="1" unit="a"><Issue order="learn" what="bolt"/><Issue order="learn" what="bolt"/></At>
    <At tick="2" unit="a"><SetLevel level="2"/><Issue order="learn" what="bolt"/></At>
    <At tick="3" unit="a"><Issue order="learn" what="foreign"/><Issue order="learn" what="tough"/><Damage amount="100"/></At>
    <At tick="4" unit="a"><SetLevel level="6"/><Issue order="learn" what="nova"/><Issue order="learn" what="nova"/></At>
    <Expect tick="0" unit="a" event="orderRefused" by="highEnough"/>
    <Expect tick="1" unit="a" event="orderRefused" by="enoughPoints" that="skillLevel(bolt) == 1 and skillPoints == 0"/>
    <Expect tick="2" unit="a" event="orderRefused" by="highEnough" that="skillPoints == 1"/>
    <Expect tick="3" unit="a" event="orderRefused" by="learnable" count="2"/>
    <Expect tick="4" unit="a" event="orderRefused" by="highEnough" that="not alive and skillLevel(nova) == 1 and skillPoints == 4"/>
  </Scenario>
  <Scenario id="four-levels-and-three-for-an-ultimate" ticks="1">
    <Unit id="a" type="hero" level="18"/>
    <At tick="0" unit="a">
      <SetSkillLevel skill="bolt" level="3"/><Issue order="learn" what="bolt"/><Issue order="learn" what="bolt"/>
      <SetSkillLevel skill="nova" level="2"/><Issue order="learn" what="nova"/><Issue order="learn" what="nova"/>
    </At>
    <Expect tick="0" unit="a" event="orderRefused" by="belowMaximum" count="2" that="skillLevel(bolt) == 4 and skillLevel(nova) == 3"/>
  </Scenario>
  <Scenario id="one-talent-from-each-tier" ticks="8">
    <Unit id="a" type="hero" level="9"/>
    <At tick="0" unit="a"><Issue order="learn" what="bolt"/><Issue order="choose_talent" what="keen"/></At>
    <At tick="1" unit="a"><SetLevel level="15"/><Issue order="choose_talent" what="late"/></At>
    <At tick="2" unit="a"><Issue order="choose_talent" what="unowned"/></At>
    <At tick="3" unit="a"><Issue order="choose_talent" what="keen"/><Issue order="choose_talent" what="tough"/></At>
    <At tick="4" unit="a"><Damage amount="100"/></At>
    <At tick="5" unit="a"><Issue order="choose_talent" what="late"/></At>
    <At tick="6" unit="a"><Revive/></At>
    <At tick="7" unit="a"><Cast skill="bolt"/></At>
    <Expect tick="0" unit="a" event="orderRefused" by="highEnough"/>
    <Expect tick="1" unit="a" event="orderRefused" by="nextTier"/>
    <Expect tick="2" unit="a" event="orderRefused" by="ownTalent"/>
    <Expect tick="3" unit="a" event="orderRefused" by="nextTier" that="maxHealth == 100 and bolt.damage == 15"/>
    <Expect tick="5" unit="a" event="orderIssued" by="late" that="not alive"/>
    <Expect tick="7" unit="a" that="maxHealth == 150 and health == 135"/>
  </Scenario>
</Riposte>
