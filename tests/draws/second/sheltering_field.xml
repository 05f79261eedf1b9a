<!-- Follows Magnetic Field: allies inside attack faster and dodge attacks from outside. It draws runes in. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="sheltering_field" aim="point" range="900" cost="60/70/80/90" cooldown="20/19/18/17s" state="Casting">
    <Value id="lasts" amount="4/5/6/7s"/><Value id="area" amount="300"/>
    <Sequence>
      <Wait time="0.3s"/><Commit/><CreateZone zone="sheltering_field"/>
      <ForEach radius="800/1200/1600/2000" types="rune">
        <Pull to="point" speed="100" gap="{area}"><OnArrive><Heal target="source" amount="100"/><Despawn/></OnArrive></Pull>
      </ForEach>
    </Sequence>
  </Skill>
  <Zone id="sheltering_field" radius="{sheltering_field.area}" duration="{sheltering_field.lasts}" team="ally">
    <WhileInside><ApplyBuff buff="sheltered" duration="1t"/></WhileInside>
  </Zone>
  <Buff id="sheltered" dispel="none">
    <Modifier attribute="attackSpeed" add="0.3/0.6/0.9/1.2"/>
    <Block as="dodge" attacks="only" if="not other.inZone(sheltering_field)"/>
  </Buff>
  <UnitType id="rune" base="Idle"/>
  <UnitType id="caster" extends="hero" skills="sheltering_field"/>
  <Scenario ticks="29">
    <Unit id="a" type="caster" team="1"/><Unit id="r" type="rune" y="350"/>
    <Unit id="outside" type="archer" team="2" x="500"/><Unit id="inside" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Damage amount="500"/><Cast skill="sheltering_field" x="0"/></At>
    <At tick="10" unit="outside"><Attack target="a"/></At><At tick="10" unit="inside"><Attack target="a"/></At>
    <Expect tick="28" unit="a" that="health == 1500 - 100 + 100 and attackSpeed == 1.3 and not r.exists"/>
  </Scenario>
</Riposte>
