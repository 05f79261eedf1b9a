<!-- An item. Two pairs give their mana twice, but their speed and aura once. -->
<Riposte format="2" tickRate="20">
  <Include path="common.xml"/>

  <Attribute id="manaRegen"/>
  <Resource id="mana" regen="{manaRegen}"/>

  <Item id="wellspring_boots" passive="wellspring_boots" uniquePassive="wellspring_source" aim="none" cooldown="55s"
        refusedBy="NoItem">
    <Value id="radius" amount="1200"/>
    <ForEach radius="{radius}" team="ally">
      <AddResource resource="mana" amount="150"/>
    </ForEach>
  </Item>
  <Buff id="wellspring_boots">
    <Modifier attribute="maxMana" add="125"/>
    <Modifier attribute="moveSpeed" add="45" group="boots"/>
  </Buff>
  <Buff id="wellspring_source"><Aura buff="wellspring" radius="{wellspring_boots.radius}" team="ally"/></Buff>
  <Buff id="wellspring"><Modifier attribute="manaRegen" add="1"/></Buff>

  <Scenario ticks="21">
    <Unit id="a" type="hero" team="1" items="wellspring_boots*2"/>
    <Unit id="b" type="hero" team="1" x="1000" items="wellspring_boots"/>
    <At tick="0" unit="b"><SetResource resource="mana" value="0"/></At>
    <At tick="20" unit="a"><Cast skill="wellspring_boots"/></At>
    <Expect tick="1" unit="a" that="maxMana == 1250 and moveSpeed == 345 and manaRegen == 1"/>
    <Expect tick="20" unit="b" that="mana == 151 and ready(wellspring_boots) and not a.ready(wellspring_boots)"/>
  </Scenario>
</Riposte>
