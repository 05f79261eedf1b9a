<!-- A shooter's rules. Include this file. -->
<Riposte format="1">
  <Include path="weapons.xml"/>

  <UnitType id="soldier" base="Idle" walkState="Walking" radius="16" height="72" weapons="rifle shotgun">
    <Base attribute="moveSpeed" value="240"/>
  </UnitType>
  <!-- It starts empty-handed, so that it has to draw each gun. -->
  <UnitType id="armourer" extends="soldier" weapons="empty_hand carbine longshot hand_cannon triplet breacher"/>
  <Weapon id="empty_hand" rpm="60"/>

  <UnitType id="dummy" base="Idle" radius="30" height="72"><Base attribute="maxHealth" value="10000"/></UnitType>
</Riposte>
