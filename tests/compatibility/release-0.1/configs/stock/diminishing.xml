<!-- Diminishing returns: control of one category lasts 100%, 50% and 25% of its time, and is then refused.
     The count is forgotten 15 s after the last one ends. -->
<Riposte format="1">
  <Include path="control.xml"/>

  <Buff id="controlled_lately" duration="15s" stacking="stack" dispel="none" hidden="true"/>
  <Buff id="stunned_lately" extends="controlled_lately"><Diminish flags="Stun" factor="1/0.5/0.25/0" from="end"/></Buff>
  <Buff id="rooted_lately" extends="controlled_lately"><Diminish flags="Root" factor="1/0.5/0.25/0" from="end"/></Buff>
  <Buff id="silenced_lately" extends="controlled_lately"><Diminish flags="Silence" factor="1/0.5/0.25/0" from="end"/></Buff>
  <Buff id="dazed_lately" extends="controlled_lately"><Diminish flags="Fear Sleep Hex" factor="1/0.5/0.25/0" from="end"/></Buff>
</Riposte>
