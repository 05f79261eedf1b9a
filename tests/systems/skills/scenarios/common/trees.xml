<root BTCPP_format="4">
  <BehaviorTree ID="Volley">
    <Repeat num_cycles="{shots}"><SubTree ID="Shot" power="{damage}"/></Repeat>
  </BehaviorTree>
  <BehaviorTree ID="Shot">
    <Sequence><Sleep msec="100"/><Action ID="Damage" amount="{power}"/></Sequence>
  </BehaviorTree>
</root>
