// Turns a unit's tracks into the bars of its lane.
import { castsIn, groupsOf } from "./run.js";
/** @import { Run, Series, Unit } from "./run.js" */

/** @typedef {{id: string, label: string, colour: string, look: "solid" | "faint" | "hatched" | "instant"}} Bar */
/** @typedef {Bar & {from: number, to: number}} Span */
/** @typedef {{title: string, spans: Span[]}} Row its spans are in order, and never overlap */

/**
 * A bar keeps its row for as long as it lasts, whatever happens to its look.
 * @param {Run} run
 * @param {Series} track
 * @param {number} end
 * @param {(value: number[]) => Bar[]} barsOf
 */
function packSpans(run, track, end, barsOf) {
  /** @type {Span[][]} */
  const rows = [];
  /** @type {(Span | undefined)[]} */
  const open = [];
  track.ticks.forEach((tick, i) => {
    const arriving = barsOf(run.data.values[track.values[i]]);
    /** @type {(row: number, bar: Bar) => void} */
    const begin = (row, bar) => void (rows[row] ??= []).push((open[row] = { ...bar, from: tick, to: end }));
    open.forEach((span, row) => {
      if (!span) return;
      const at = arriving.findIndex((bar) => bar.id === span.id);
      const [bar] = at < 0 ? [] : arriving.splice(at, 1);
      if (bar?.label === span.label && bar.look === span.look) return;
      span.to = tick;
      open[row] = undefined;
      if (bar) begin(row, bar);
    });
    for (const bar of arriving) begin(open.includes(undefined) ? open.indexOf(undefined) : open.length, bar);
  });
  return rows;
}

/**
 * When many bars never change, such as the buffs that carry a game's rules, they share one row.
 * @param {Span[][]} rows
 * @param {Unit} unit
 * @returns {Span[][]}
 */
function withLastingJoined(rows, unit) {
  const lasting = rows.filter(([{ from, to }]) => from === unit.from && to === unit.to);
  if (lasting.length <= 3) return rows;
  const label = lasting.map(([span]) => span.label).join(", ");
  return [[{ ...lasting[0][0], label, look: "faint" }], ...rows.filter((row) => !lasting.includes(row))];
}

/**
 * Casts that start and end within one step, which no track sees.
 * @param {Run} run
 * @param {Unit} unit
 */
function instantCasts(run, unit) {
  /** @type {Span[]} */
  const spans = [];
  for (const event of unit.casts) {
    const [from, { what }, last] = [run.events.tick[event], run.subjects(event), spans.at(-1)];
    if (castsIn(run.trackAt(run.series(unit).casts, from)).some(({ skill }) => run.name(skill) === what)) continue;
    if (last?.from === from) last.label += `, ${what}`;
    else spans.push({ id: what, label: what, colour: "cast", look: "instant", from, to: from + 1 });
  }
  return spans;
}

/** @type {WeakMap<Unit, Row[]>} */
const packedRows = new WeakMap();

/**
 * @param {Run} run
 * @param {Unit} unit
 */
export function rowsOf(run, unit) {
  const known = packedRows.get(unit);
  if (known) return known;
  /** @type {(name: number, colour: string, look?: Bar["look"], more?: string) => Bar} */
  const bar = (name, colour, look = "solid", more = "") => ({
    id: `${name}`,
    label: run.name(name) + more,
    colour,
    look,
  });
  /** @type {(value: number[]) => Bar[]} */
  const states = (value) => {
    const entries = groupsOf(value, 3);
    const top = entries.findIndex(([, suspended]) => !suspended);
    const bars = entries.map(([state, suspended, owner], i) => ({
      ...bar(state, "state", suspended ? "hatched" : i === top ? "solid" : "faint"),
      id: `${state} ${owner}`,
    }));
    return bars.reverse();
  };
  /** @type {(value: number[]) => Bar[]} */
  const buffs = (value) =>
    groupsOf(value, 4).map(([buff, stacks, debuff, dormant]) =>
      bar(buff, debuff ? "debuff" : "buff", dormant ? "hatched" : "solid", stacks > 1 ? ` ×${stacks}` : ""),
    );
  const series = run.series(unit);
  /** @type {[string, Series, (value: number[]) => Bar[]][]} */
  const groups = [
    ["states", series.stack, states],
    ["buffs", series.buffs, buffs],
    [
      "casts",
      series.casts,
      (value) => castsIn(value).map((one) => bar(one.skill, "cast", one.committed ? "solid" : "faint")),
    ],
    [
      "actions",
      series.action,
      (value) => groupsOf(value, 2).map(([action, start]) => ({ ...bar(action, "action"), id: `${action} ${start}` })),
    ],
    [
      "weapon",
      series.weapon,
      (value) =>
        groupsOf(value, 2).map(([weapon, phase]) =>
          bar(weapon, "weapon", run.name(phase) === "ready" ? "faint" : "solid", ` ${run.name(phase)}`),
        ),
    ],
  ];
  const rows = groups.flatMap(([title, track, barsOf]) =>
    withLastingJoined(packSpans(run, track, unit.to, barsOf), unit).map((spans, i) => ({
      title: i === 0 ? title : "",
      spans,
    })),
  );
  const instants = instantCasts(run, unit);
  if (instants.length > 0) rows.push({ title: "instants", spans: instants });
  if (series.action.ticks.length > 0) {
    /** @type {Bar} */
    const stop = { id: "", label: "hit stop", colour: "debuff", look: "faint" };
    const [spans = []] = packSpans(run, series.halted, unit.to, (value) => value.map(() => stop));
    rows.splice(rows.findLastIndex(({ spans }) => spans[0].colour === "action") + 1, 0, { title: "frames", spans });
  }
  packedRows.set(unit, rows);
  return rows;
}
