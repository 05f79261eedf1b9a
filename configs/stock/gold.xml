<!-- Gold, which the shop, bounties and buy-back share. -->
<Riposte format="2">
  <Resource id="gold" persist="true"/>
</Riposte>
