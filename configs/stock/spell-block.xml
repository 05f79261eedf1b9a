<!-- Blocking and reflecting the spells that are aimed at one unit. See docs/stock.md. -->
<Riposte format="2">
  <!-- For the one Hit with which a spell reaches the unit that it was aimed at. -->
  <Flags>Targeted</Flags>

  <!-- In a trigger on a hit. A caster that no longer has the skill gives level 0. -->
  <Effects id="cast_back">
    <If test="not isReflected()">
      <FreeCast skill="{what}" target="other" level="{max(other.skillLevel(what), 1)}"/>
    </If>
  </Effects>

  <Buff id="spell_block" dispel="none"><Block flags="Targeted" cooldown="14s"/></Buff>
  <Buff id="spell_reflection" duration="5s">
    <On signal="hitTaken" flags="Targeted" if="enemy(other)"><Run effects="cast_back"/></On>
  </Buff>
  <!-- It comes before a spell_block, whose cooldown it saves. -->
  <Buff id="counterspell" duration="1s">
    <Block flags="Targeted" order="-1"><Run effects="cast_back"/></Block>
  </Buff>
</Riposte>
