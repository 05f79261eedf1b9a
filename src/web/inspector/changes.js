// Compares a run with the one before it. Ids differ between runs, so everything is matched by name.
import { castsIn, curveAt, groupsOf } from "./run.js";
/** @import { Run, Unit } from "./run.js" */

/**
 * Gives each event of a run a function that says what it is, in numbers that two runs share.
 * @param {Run} run
 * @param {Map<string, number>} words
 */
function identities(run, words) {
  const idOf = (/** @type {string} */ word) => words.get(word) ?? words.set(word, words.size).size - 1;
  const texts = run.data.shapes.map(([text]) => idOf(text));
  const units = run.units.map(({ name }) => idOf(name));
  const { shape, unit, other, amount } = run.events;
  return (/** @type {number} */ i) => `${texts[shape[i]]} ${units[unit[i]]} ${units[other[i]]} ${amount[i]}`;
}

/**
 * All that a lane and the map show of a unit, but for its curves.
 * @param {Run} run
 * @param {Unit} unit
 * @param {number} tick
 */
function outlineAt(run, unit, tick) {
  const series = run.series(unit);
  /** @type {(track: "stack" | "buffs" | "action" | "weapon", size: number, names: number[]) => unknown} */
  const named = (track, size, names) =>
    groupsOf(run.trackAt(series[track], tick), size).map((group) =>
      group.map((n, i) => (names.includes(i) ? run.name(n) : n)),
    );
  const casts = castsIn(run.trackAt(series.casts, tick)).map(({ skill, committed }) => [run.name(skill), committed]);
  return JSON.stringify([
    named("stack", 3, [0, 2]),
    named("buffs", 4, [0]),
    named("action", 2, [0]),
    named("weapon", 2, [0, 1]),
    casts,
  ]);
}

export class Changes {
  /**
   * @param {Run} before
   * @param {Run} after
   */
  constructor(before, after) {
    this.before = before;
    this.after = after;
    this.earlierUnits = new Map(before.units.map((unit) => [unit.name, unit]));
    /** @type {Map<Unit, number[][]>} */
    this.ranges = new Map();
    /** @type {Set<number>} Events that the earlier run did not have on their tick. */
    this.added = new Set();
    /** @type {Map<number, number>} Where each of the earlier run's other events is now. */
    this.moved = new Map();
    /** @type {{tick: number, run: Run, event: number}[]} What went and what came, less the noise, in order. */
    this.list = [];

    /** @type {Map<string, number>} */
    const words = new Map();
    const [was, is] = [identities(before, words), identities(after, words)];
    for (let i = 0, k = 0; i < before.events.count || k < after.events.count;) {
      const tick = Math.min(before.events.tick[i] ?? Infinity, after.events.tick[k] ?? Infinity);
      /** @type {Map<string, number[]>} */
      const unmatched = new Map();
      for (; before.events.tick[i] === tick; ++i) unmatched.set(was(i), [...(unmatched.get(was(i)) ?? []), i]);
      const came = [];
      for (; after.events.tick[k] === tick; ++k) {
        const match = unmatched.get(is(k))?.shift();
        if (match === undefined) came.push(k);
        else if (before.tone(match) > 0) this.moved.set(match, k);
      }
      for (const event of [...unmatched.values()].flat()) {
        if (before.tone(event) > 0) this.list.push({ tick, run: before, event });
      }
      for (const event of came) {
        this.added.add(event);
        if (after.tone(event) > 0) this.list.push({ tick, run: after, event });
      }
    }
  }

  /**
   * The ticks on which a unit differs from its namesake in the earlier run, as pairs of first and one past last.
   * @param {Unit} unit
   */
  rangesOf(unit) {
    const ranges = this.ranges.get(unit) ?? this.compare(unit);
    this.ranges.set(unit, ranges);
    return ranges;
  }

  /** @param {Unit} unit */
  compare(unit) {
    const old = this.earlierUnits.get(unit.name);
    if (!old) return [[unit.from, unit.to]];
    const [was, is] = [this.before.series(old), this.after.series(unit)];
    // Nothing happens between the points of the series but straight lines.
    const points = [was, is].flatMap((all) =>
      Object.values(all).flatMap(({ ticks }) => ticks.flatMap((t) => [t, t + 1])),
    );
    const ticks = [...new Set([...points, old.to])].filter((t) => t >= unit.from && t < unit.to).sort((a, b) => a - b);
    /** @type {number[][]} */
    const ranges = [];
    ticks.forEach((tick, i) => {
      const differs =
        tick < old.from ||
        tick >= old.to ||
        /** @type {const} */ (["health", "maxHealth", "mana", "x", "y", "z"]).some(
          (name) => Math.abs(curveAt(was[name], tick) - curveAt(is[name], tick)) > 0.035,
        ) ||
        outlineAt(this.before, old, tick) !== outlineAt(this.after, unit, tick);
      if (!differs) return;
      const [last, to] = [ranges.at(-1), ticks[i + 1] ?? unit.to];
      if (last?.[1] === tick) last[1] = to;
      else ranges.push([tick, to]);
    });
    return ranges;
  }
}
