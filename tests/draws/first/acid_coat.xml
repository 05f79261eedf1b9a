<!-- Follows Corrosive Weaponry: attacks add two stacks of a slow, and a brewed flask one for each second. -->
<Riposte format="2" tickRate="20">
  <Include path="../common.xml"/>
  <Skill id="acid_coat" passive="acid_coat"/>
  <Buff id="acid_coat" extends="breakable">
    <On signal="hit" attacks="only" if="not other.has(Structure)"><ApplyBuff target="other" buff="corroded" stacks="2"/></On>
    <On signal="flask_burst"><ApplyBuff target="other" buff="corroded" stacks="{amount}"/></On>
  </Buff>
  <Buff id="corroded" extends="control" state="Slowed" duration="4s" stacking="stack" maxStacks="7/10/13/16">
    <Var id="loss" value="2.5/3/3.5/4"/>
    <Modifier attribute="moveSpeed" percent="{-loss}"/><Modifier attribute="attackDamage" percent="{-loss}"/>
  </Buff>
  <Signals>flask_burst</Signals>
  <UnitType id="caster" extends="hero" skills="acid_coat"/>
  <Scenario ticks="50">
    <Unit id="a" type="caster" team="1"/><Unit id="b" type="hero" team="2" x="100"/>
    <At tick="0" unit="a"><Attack target="b"/></At>
    <At tick="30" unit="a"><Signal signal="flask_burst" other="b" amount="5"/></At>
    <Expect tick="25" unit="b" buffs="corroded*4" that="moveSpeed == 270 and attackDamage == 90"/>
    <Expect tick="49" unit="b" buffs="corroded*7"/>
  </Scenario>
</Riposte>
