<!-- An <Order> is judged in a fixed sequence, names what failed, and disturbs nothing. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>
  <Flags>Ultimate</Flags>
  <Resource id="gold" initial="100" persist="true"/>
  <Resource id="noted" persist="true"/>
  <Skill id="nova" flags="Ultimate" aim="none"><Heal amount="1"/></Skill>
  <Buff id="nova"/>
  <Skill id="focus" state="Casting" aim="none"><Wait time="9t"/></Skill>

  <Order id="note" whileDead="true"><AddResource resource="noted" amount="{amount}"/></Order>
  <Order id="donate" range="200" refusedBy="Stun">
    <Target team="ally" includeSelf="false"/>
    <Require id="positive" if="amount > 0"/>
    <Require id="enoughGold" if="gold >= amount"/>
    <AddResource resource="gold" amount="{-amount}" target="self"/>
    <AddResource resource="gold" amount="{amount}"/>
  </Order>
  <Order id="donate_little" extends="donate"><Require id="positive" if="0 &lt; amount &lt; 5"/></Order>
  <Order id="ping" aim="point" range="500"><SetResource resource="noted" value="{point.y}"/></Order>
  <Order id="master" takes="skill" flags="Ultimate"><SetSkillLevel skill="{what}" level="3"/></Order>
  <Order id="circular" if="not canIssue(circular)"/>
  <Order id="endless"><Issue order="endless"/></Order>
  <Buff id="stubborn"><On signal="order" veto="true"/></Buff>
  <UnitType id="mage" extends="hero" skills="jab nova focus"/>

  <Scenario id="it-disturbs-no-recall-cast-or-queue" ticks="6">
    <Unit id="a" type="mage"/><Unit id="b" type="mage"/><Unit id="c" type="mage"/>
    <At tick="0" unit="a"><Recall/></At>
    <At tick="0" unit="b"><Cast skill="focus"/></At>
    <At tick="0" unit="c"><Move x="30"/><Move x="30" y="900" queued="true"/></At>
    <At tick="1" unit="a"><Issue order="note" amount="1"/></At>
    <At tick="1" unit="b"><Issue order="note" amount="2"/></At>
    <At tick="1" unit="c"><Issue order="note" amount="3"/></At>
    <Expect tick="1..5" unit="a" order="recall" that="noted == 1"/>
    <Expect tick="1..5" unit="b" current="Casting" that="noted == 2"/>
    <Expect tick="5" unit="c" order="move" that="noted == 3 and y > 0"/>
  </Scenario>
  <Scenario id="only-its-own-flags-stop-it" ticks="1">
    <Unit id="a" type="mage" buffs="stun fear stubborn"/><Unit id="b" type="mage"/>
    <At tick="0" unit="a"><Issue order="note" amount="1"/><Issue order="donate" target="b" amount="1"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="refusedBy" what="donate" by="Stunned" that="noted == 1"/>
  </Scenario>
  <Scenario id="a-refusal-names-its-cause" ticks="8">
    <Unit id="a" type="mage" team="1"/><Unit id="b" type="mage" team="1" x="100"/>
    <Unit id="far" type="mage" team="1" x="300"/><Unit id="foe" type="mage" team="2"/>
    <At tick="0" unit="a"><Issue order="donate" target="foe" amount="1"/></At>
    <At tick="1" unit="a"><Issue order="donate" target="far" amount="1"/></At>
    <At tick="2" unit="a"><Issue order="donate" target="b" amount="-5"/></At>
    <At tick="3" unit="a"><Issue order="donate" target="b" amount="60"/><Issue order="donate" target="b" amount="60"/></At>
    <At tick="4" unit="a"><Issue order="donate_little" target="b" amount="60"/></At>
    <At tick="5" unit="a"><Issue order="ping" y="501"/></At>
    <At tick="6" unit="a"><Issue order="ping" y="500"/></At>
    <At tick="7" unit="a"><Damage amount="100"/><Issue order="ping" y="7"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="badTarget"/>
    <Expect tick="1" unit="a" event="orderRefused" reason="outOfRange"/>
    <Expect tick="2" unit="a" event="orderRefused" reason="condition" by="positive"/>
    <Expect tick="3" unit="a" event="orderRefused" reason="condition" by="enoughGold" that="gold == 40 and b.gold == 160"/>
    <Expect tick="4" unit="a" event="orderRefused" what="donate_little" by="positive"/>
    <Expect tick="5" unit="a" event="orderRefused" reason="outOfRange"/>
    <Expect tick="7" unit="a" event="orderRefused" reason="dead" that="noted == 500"/>
  </Scenario>
  <Scenario id="it-takes-only-what-it-says" ticks="3">
    <Unit id="a" type="mage"/>
    <At tick="0" unit="a"><Issue order="master" what="{skillIn(1)}"/></At>
    <At tick="1" unit="a"><Issue order="master" what="{current}"/></At>
    <At tick="2" unit="a"><Issue order="master" what="{alive ? nova : none}"/></At>
    <Expect tick="0" unit="a" event="orderRefused" reason="unknownDefinition" by="jab"/>
    <Expect tick="1" unit="a" event="orderRefused" reason="unknownDefinition" by="Idle"/>
    <Expect tick="2" unit="a" event="orderIssued" by="nova" that="skillLevel(nova) == 3 and skillLevel(jab) == 1"/>
    <Expect tick="2" unit="a" that="canIssue(master, nova) and not canIssue(master, jab) and not canIssue(master)"/>
    <Expect tick="2" unit="a" that="hasLabel(skillIn(2), Ultimate) and not hasLabel(skillIn(1), Ultimate)"/>
  </Scenario>
  <Scenario id="rules-give-it-to-the-dead" ticks="4">
    <Unit id="a" type="mage" level="4"/>
    <At tick="0" unit="a"><Damage amount="100"/></At>
    <At tick="2" unit="a"><Run effects="bequeath"/></At>
    <Expect tick="2" unit="a" event="orderRefused" reason="dead" what="ping" that="not alive and noted == 4"/>
  </Scenario>
  <Effects id="bequeath"><Issue order="note" amount="{self.level}"/><Issue order="ping" x="0"/></Effects>
  <Scenario id="recursion-ends" ticks="1">
    <Unit id="a" type="mage"/>
    <At tick="0" unit="a"><Issue order="circular"/><Issue order="endless"/></At>
    <Expect tick="0" unit="a" event="chainCut"/>
  </Scenario>
</Riposte>
