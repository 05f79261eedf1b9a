<!-- A dead hero pays to come back at once, where it first spawned. See docs/stock.md. -->
<Riposte format="2">
  <Include path="gold.xml"/>
  <Signals>boughtBack</Signals>

  <Attribute id="buyBackPrice" default="{200 + 50 * level}" min="0"/>

  <Buff id="buy_back_rule" persist="true" hidden="true" stacking="ignore">
    <Var id="homeX" value="{x}"/>
    <Var id="homeY" value="{y}"/>
    <On signal="boughtBack">
      <Revive/>
      <Teleport x="{homeX}" y="{homeY}" overWalls="true"/>
      <ApplyBuff buff="bought_back"/>
    </On>
  </Buff>
  <Buff id="bought_back" persist="true" dispel="none" duration="300s">
    <Text lang="en" name="Bought back" tooltip="Cannot buy back again yet."/>
    <Text lang="zh" name="已买活" tooltip="暂时无法再次买活。"/>
  </Buff>

  <Order id="buy_back" whileDead="true">
    <Require id="mayBuyBack" if="stacks(buy_back_rule)"/>
    <Require id="isDead" if="not alive"/>
    <Require id="notRecently" if="not stacks(bought_back)"/>
    <Require id="enoughGold" if="gold >= buyBackPrice"/>
    <AddResource resource="gold" amount="{-buyBackPrice}"/>
    <Signal signal="boughtBack"/>
    <Text lang="en" name="Buy back" tooltip="Come back at once, for {buyBackPrice} gold." mayBuyBack="This unit cannot buy back"
          isDead="You are alive" notRecently="You bought back too recently" enoughGold="Not enough gold"/>
    <Text lang="zh" name="买活" tooltip="花费{buyBackPrice}金币立即复活。" mayBuyBack="该单位无法买活" isDead="你还活着"
          notRecently="买活尚在冷却" enoughGold="金币不足"/>
  </Order>
</Riposte>
