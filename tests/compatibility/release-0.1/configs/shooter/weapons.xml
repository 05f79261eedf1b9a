<Riposte format="1">
  <Include path="states.xml"/>

  <Weapon id="rifle" fireMode="auto" rpm="600" magSize="30" reserve="90" chamber="true" equipTime="0.65s"
          unequipTime="0.35s" fireBuffer="0.1s" spread="2" muzzleHeight="50" state="Firing" equipState="Drawing">
    <Reload kind="tactical" total="2.2s" commit="1.5s" state="Reloading"/>
    <Reload kind="empty" total="2.8s" commit="2.05s" state="Reloading"/>
    <Interrupt fireCancelsReload="afterCommit"/>
    <Aim time="0.25s" fireAsAdsAbove="0.7" spread="0.2" moveFactor="0.6" state="Aiming"/>
    <Recoil perShot="0.3" max="3" recovery="6" delay="0.15s"/>
    <Shot><Damage amount="30"/></Shot>
    <Clip motion="tacticalReload" view="first" key="rifle_reload_1p" length="2.4s" marker="1.64s"/>
    <Clip motion="tacticalReload" view="third" key="rifle_reload_3p" length="3.3s" marker="2.25s"/>
  </Weapon>

  <Weapon id="shotgun" fireMode="semi" rpm="70" magSize="8" reserve="24" equipTime="0.65s" unequipTime="0.35s"
          spread="5" muzzleHeight="50" range="1500" state="Firing" equipState="Drawing">
    <Reload kind="perShell" start="0.4s" perShell="0.5s" shellCommit="0.42s" end="0.3s" state="LoadingShells"/>
    <Interrupt fireCancelsReload="afterCurrentShell"/>
    <Shot pellets="8"><Damage amount="12"/></Shot>
  </Weapon>

  <!-- The cycles, magazines, reloads, draws and damage of these five are those of Counter-Strike 1.6. -->
  <Weapon id="carbine" fireMode="auto" cycle="0.0955s" magSize="30" reserve="90" equipTime="0.75s" state="Firing">
    <Reload total="2.45s" state="Reloading"/>
    <Shot><Damage amount="36"/></Shot>
  </Weapon>

  <Weapon id="longshot" fireMode="bolt" cycle="1.45s" magSize="10" reserve="30" equipTime="1.45s" state="Firing">
    <Reload total="2.5s" state="Reloading"/>
    <Aim moveFactor="0.7" state="Aiming"/>
    <Interrupt cycleCancelsAim="true" reloadWhileCycling="false"/>
    <Shot><Damage amount="115"/></Shot>
  </Weapon>

  <Weapon id="hand_cannon" fireMode="semi" cycle="0.225s" magSize="7" reserve="35" equipTime="0.75s" state="Firing">
    <Reload total="2.2s" state="Reloading"/>
    <Shot><Damage amount="54"/></Shot>
  </Weapon>

  <Weapon id="triplet" fireMode="burst" burst="3" burstGaps="0.05s 0.1s" cycle="0.55s" magSize="25" reserve="90"
          equipTime="0.75s" state="Firing">
    <Reload total="3.3s" state="Reloading"/>
    <Shot><Damage amount="34"/></Shot>
  </Weapon>

  <Weapon id="breacher" fireMode="pump" cycle="0.875s" magSize="8" reserve="32" equipTime="0.75s" spread="4"
          muzzleHeight="50" range="3000" state="Firing">
    <Reload kind="perShell" start="0.55s" perShell="0.45s" state="LoadingShells"/>
    <Interrupt fireCancelsReload="always"/>
    <Shot pellets="9"><Damage amount="20"/></Shot>
  </Weapon>
</Riposte>
