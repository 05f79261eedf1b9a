// The chosen unit at the scrubber's tick.
import { clamp, colour, make, part } from "./dom.js";
import { castsIn, curveAt, groupsOf } from "./run.js";
import { onPaint } from "./view.js";
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

/**
 * @param {string} name
 * @param {number} value
 * @param {number} most
 */
function meter(name, value, most) {
  const fill = make("div", "");
  fill.style.width = `${clamp((100 * value) / (most || 1), 0, 100)}%`;
  fill.style.background = colour(name);
  const shown = (/** @type {number} */ number) => Number(number.toFixed(1));
  return make("div", "meter", fill, make("span", "", `${name} ${shown(value)} / ${shown(most)}`));
}

/** @param {string} place */
function shortPlace(place) {
  const node = make("span", "place", place.replace(/^.*[\\/]/, ""));
  node.title = place;
  return node;
}

/**
 * @param {Run} run
 * @param {number} name
 * @param {string} look
 * @param {(string | false)[]} notes
 */
function item(run, name, look, ...notes) {
  const [text, place] = run.data.names[name];
  const note = make("span", "muted", notes.filter(Boolean).join(", "));
  return make("div", "item", make("span", `chip ${look}`, text), note, shortPlace(place));
}

/**
 * @param {Run} run
 * @param {ReturnType<typeof castsIn>[number]} cast
 */
function castWithTree(run, { skill, committed, running }) {
  const nodes = (run.data.trees[skill] ?? []).map(([label, depth, place], i) => {
    const node = make("div", running.includes(i) ? "node running" : "node", label, shortPlace(place));
    node.style.paddingLeft = `${8 + Math.min(depth, 12) * 12}px`;
    return node;
  });
  return make("div", "", item(run, skill, "cast", committed ? "committed" : "not yet committed"), ...nodes);
}

/** @param {View} view */
function paintUnit({ run, tick, unit: chosen }) {
  const unit = run.units[chosen];
  part("unit-name").textContent = unit?.name ?? "Unit";
  if (!unit || tick < unit.from || tick >= unit.to) {
    part("unit-kind").textContent = unit?.type ?? "";
    const absence = unit ? `It is here only on ticks ${unit.from} to ${unit.to - 1}.` : "This run has no units.";
    return part("unit").replaceChildren(make("p", "muted", absence));
  }
  const series = run.series(unit);
  const number = (/** @type {keyof typeof series} */ name) => curveAt(series[name], tick);
  const value = (/** @type {keyof typeof series} */ name) => run.trackAt(series[name], tick);
  const [alive, level] = value("life");
  part("unit-kind").textContent = `${alive ? "" : "dead · "}${unit.type} · team ${unit.team} · level ${level}`;

  const stack = groupsOf(value("stack"), 3);
  const top = stack.findIndex(([, suspended]) => !suspended);
  const rounds = `${Math.round(number("ammo"))} / ${Math.round(number("reserve"))} rounds`;
  /** @type {[string, HTMLElement[]][]} */
  const sections = [
    [
      "Stack",
      stack.map(([state, suspended, owner], i) =>
        item(
          run,
          state,
          suspended ? "held" : i === top ? "state" : "below",
          suspended ? "suspended" : i === top && "current",
          owner !== 0 && `from ${run.name(owner)}`,
        ),
      ),
    ],
    [
      "Buffs",
      groupsOf(value("buffs"), 4).map(([buff, stacks, debuff, dormant]) =>
        item(
          run,
          buff,
          dormant ? "held" : debuff ? "debuff" : "buff",
          stacks > 1 && `${stacks} stacks`,
          dormant === 1 && "dormant",
        ),
      ),
    ],
    ["Casting", castsIn(value("casts")).map((cast) => castWithTree(run, cast))],
    [
      "Action",
      groupsOf(value("action"), 2).map(([action]) =>
        item(run, action, "action", `frame ${Math.round(number("frame"))}`),
      ),
    ],
    [
      "Weapon",
      groupsOf(value("weapon"), 2).map(([weapon, phase]) =>
        item(run, weapon, "weapon", run.name(phase), number("ammo") + number("reserve") > 0 && rounds),
      ),
    ],
  ];
  const position = [number("x"), number("y"), number("z")].map((one) => Number(one.toFixed(1)));
  part("unit").replaceChildren(
    meter("health", number("health"), number("maxHealth")),
    number("maxMana") > 0 ? meter("mana", number("mana"), number("maxMana")) : "",
    make("div", "muted", `at (${position.join(", ")}), facing ${Math.round(number("facing"))}°`),
    ...sections
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => make("div", `${title.toLowerCase()}-list`, make("h3", "", title), ...items)),
  );
}

export function startUnit() {
  onPaint(paintUnit);
}
