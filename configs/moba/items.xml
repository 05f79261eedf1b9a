<!-- Items are skills, which a hero is granted in slots 7 and 8. -->
<Riposte format="2" tickRate="30">
  <Include path="common.xml"/>
  <Include path="../abilities/gale_staff.xml"/>
  <Include path="../abilities/thorn_mail.xml"/>
  <Include path="../abilities/titan_sceptre.xml"/>

  <Skill id="quick_gloves" passive="quick_gloves"/>
  <Buff id="quick_gloves" dispel="none"><Modifier attribute="attackSpeed" percent="50"/></Buff>

  <Skill id="leech_fang" passive="leech_fang"/>
  <Buff id="leech_fang" dispel="none">
    <Modifier attribute="attackDamage" add="25"/>
    <On signal="damageDealt" attacks="only"><Heal amount="{0.2 * amount}"/></On>
  </Buff>

  <Skill id="blink_stone" aim="point" range="700" clamp="true" refusedBy="NoItem NoMove" cooldown="20s" stealable="false">
    <Sequence><Teleport overWalls="true"/><Dodge target="self"/></Sequence>
  </Skill>
</Riposte>
