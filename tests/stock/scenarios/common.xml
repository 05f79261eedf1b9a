<!-- A hero with one of each ordinary state. At 20 ticks a second it walks 15 a tick, and a stock buff lasts 20 ticks. -->
<Riposte format="1">
  <Include path="../../../configs/stock/control.xml"/>
  <Include path="../../../configs/stock/damage.xml"/>

  <Skill id="spell" state="Casting" aim="none"><Wait time="10t"/></Skill>
  <Skill id="channel" state="Channelling" aim="none"><Wait time="10t"/></Skill>
  <Skill id="item" aim="none" refusedBy="NoItem"><Wait time="1t"/></Skill>
  <Weapon id="pistol" cycle="10t" windup="5t" range="150" magSize="9" reserve="9" state="Attacking">
    <Reload total="10t" state="Reloading"/>
    <Shot><Damage amount="10" type="physical"/></Shot>
  </Weapon>
  <Buff id="grit" stacking="stack" dispel="none"><Modifier attribute="tenacity" add="0.5"/></Buff>
  <Buff id="poison" kind="debuff" duration="1s"/>
  <UnitType id="hero" base="Idle" walkState="Run" weapons="pistol" skills="spell channel item">
    <Base attribute="maxHealth" value="1000"/>
    <Base attribute="moveSpeed" value="300"/>
    <Recall state="Recalling" time="10t"/>
  </UnitType>
</Riposte>
