<!-- What the drawn abilities share. Their numbers are those of Dota 2, patch 7.41, as odota/dotaconstants lists them. -->
<Riposte format="2">
  <Include path="../../configs/examples/common.xml"/>
  <Include path="../../configs/stock/break.xml"/>
  <Flags>Ultimate Targeted</Flags>
</Riposte>
