/**
 * A match at 30 ticks a second in which 150 units walk, cast, burn and stun each other without a pause.
 * It includes the skirmish as fight.xml.
 * @param {number} minutes
 */
export function longMatch(minutes) {
  const units = Array.from({ length: 150 }, (_, i) => {
    const place = `x="${(i * 733) % 6000}" y="${(i * 397) % 4000}"`;
    return `<Unit id="unit${i}" type="brawler" team="${1 + (i % 2)}" ${place}/>`;
  });
  const steps = units.map((_, i) => `<At tick="${i}" unit="unit${i}"><ApplyBuff buff="urge"/></At>`);
  return `<Riposte format="1" tickRate="30">
    <Include path="fight.xml"/>
    <Buff id="urge" dispel="none">
      <Every period="5s"><Heal amount="700"/><Walk x="{random(0, 6000)}" y="{random(0, 4000)}"/></Every>
      <Every period="7s"><Cast skill="storm_hammer" target="nearestEnemy(900)"/></Every>
      <Every period="23s"><Cast skill="kindle" target="nearestEnemy(900)"/></Every>
    </Buff>
    <UnitType id="brawler" extends="hero">
      <Base attribute="maxHealth" value="6000"/><Base attribute="maxMana" value="100000"/>
    </UnitType>
    <Scenario ticks="${minutes * 1800}">${units.join("")}${steps.join("")}</Scenario>
  </Riposte>`;
}
