// The chain of causes behind the chosen event.
import { make, part } from "./dom.js";
import { setbackTone } from "./run.js";
import { goTo, onChange, updateView } from "./view.js";
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

const mostLinks = 60;
const recapSeconds = 15;

/**
 * @param {Run} run
 * @param {string} title
 * @param {number[]} chain
 */
function chainSection(run, title, chain) {
  if (chain.length === 0) return [];
  const link = (/** @type {number} */ event) => {
    const { tick, unit } = run.events;
    const place = make("span", "place", run.place(event));
    const when = make("span", "when", String(tick[event]));
    const look = run.tone(event) === setbackTone ? "link setback" : "link";
    const button = make("button", look, when, make("span", "text", run.sentence(event)), place);
    button.onclick = () => {
      if (unit[event] >= 0) updateView(() => ({ unit: unit[event] }));
      goTo(tick[event]);
    };
    return button;
  };
  const skipped = chain.length - mostLinks - 1;
  const rest =
    skipped > 0
      ? [make("p", "muted", `… ${skipped} more …`), link(chain[chain.length - 1])]
      : chain.slice(mostLinks).map(link);
  return [make("h3", "", title), ...chain.slice(0, mostLinks).map(link), ...rest];
}

/**
 * The skill, weapon or action with which the attacker began some damage or, failing that, whatever dealt it.
 * @param {Run} run
 * @param {number} damage
 */
function meansOf(run, damage) {
  const starts = ["castStarted", "shotFired", "actionHit", "buffTriggered"];
  const start = run.chain(damage).find((link) => starts.includes(run.type(link)));
  const own = start !== undefined && run.events.unit[start] === run.events.other[damage];
  return (own ? run.subjects(start).what : run.subjects(damage).by) || "other";
}

/**
 * The damage that a unit took in its last moments, by attacker and then by skill, the most first.
 * @param {Run} run
 * @param {number} death
 */
function recapSection(run, death) {
  const { tick, unit, other, amount } = run.events;
  /** @type {Map<string, Map<string, number[]>>} */
  const attackers = new Map();
  for (let i = death - 1; i >= 0 && tick[death] - tick[i] <= recapSeconds * run.data.tickRate; --i) {
    if (unit[i] !== unit[death]) continue;
    if (run.type(i) === "unitDied") break;
    if (run.type(i) !== "damaged") continue;
    const attacker = run.units[other[i]];
    const [name, means] = [attacker ? (attacker.hero ? attacker.name : attacker.type) : "no one", meansOf(run, i)];
    const skills = attackers.get(name) ?? new Map();
    attackers.set(name, skills.set(means, [...(skills.get(means) ?? []), amount[i]]));
  }
  const sum = (/** @type {number[]} */ hits) => hits.reduce((a, b) => a + b, 0);
  const sumOf = (/** @type {Map<string, number[]>} */ skills) => sum([...skills.values()].flat());
  const total = sum([...attackers.values()].map(sumOf));
  /** @type {(look: string, text: string, damage: number) => HTMLElement} */
  const line = (look, text, damage) => {
    const row = make("div", `recap ${look}`, make("span", "", text), make("span", "", String(Math.round(damage))));
    row.style.setProperty("--share", `${(100 * damage) / (total || 1)}%`);
    return row;
  };
  const lines = [...attackers]
    .sort(([, a], [, b]) => sumOf(b) - sumOf(a))
    .flatMap(([name, skills]) => [
      line("attacker", name, sumOf(skills)),
      ...[...skills]
        .sort(([, a], [, b]) => sum(b) - sum(a))
        .map(([means, hits]) => line("", hits.length > 1 ? `${means} ×${hits.length}` : means, sum(hits))),
    ]);
  return [make("h3", "", `${Math.round(total)} damage in the last ${recapSeconds} seconds`), ...lines];
}

/** @param {View} view */
function paintWhy({ run, event }) {
  if (event < 0) {
    const hint =
      "Click a ◆ or ✕ in the timeline, or any line of the log, to see what led to it and which rule decided it.";
    return part("why").replaceChildren(make("span", "muted", hint));
  }
  const chain = run.chain(event);
  const obstacle = chain.map((link) => run.events.obstacle[link]).find((link) => link >= 0) ?? -1;
  part("why").replaceChildren(
    ...chainSection(run, "What happened", [event]),
    ...(run.type(event) === "unitDied" ? recapSection(run, event) : []),
    ...chainSection(run, "What stood in the way", chain.includes(obstacle) ? [] : run.chain(obstacle)),
    ...chainSection(run, "What led to it", chain.slice(1)),
  );
  part("why").scrollTop = 0;
}

export function startWhy() {
  onChange(({ event }) => [event], paintWhy);
}
