// Shows the run that is in the page or, when there is none, each run that the server offers.
import { Changes } from "./changes.js";
import { make, part, tickRow } from "./dom.js";
import { startLanes } from "./lanes.js";
import { startLog } from "./log.js";
import { startMap } from "./map.js";
import { Run } from "./run.js";
import { startTransport } from "./transport.js";
import { startUnit } from "./unit.js";
import { chooseEvent, goTo, repaint, setView, updateView, viewNow } from "./view.js";
import { startWhy } from "./why.js";
/** @import { InspectorData } from "./run.js" */

const mostListed = 200;

/**
 * The first rows of a list, and how many more there are.
 * @template T
 * @param {T[]} list
 * @param {(item: T) => HTMLElement} rowOf
 */
function firstRows(list, rowOf) {
  const more = list.length - mostListed;
  const note = more > 0 ? [make("p", "muted", `These are the first ${mostListed}; there are ${more} more.`)] : [];
  return [...note, ...list.slice(0, mostListed).map(rowOf)];
}

/** @param {Changes} changes */
function listChanges({ list, after }) {
  const came = list.filter(({ run }) => run === after).length;
  part("changes").hidden = false;
  part("changes-title").textContent =
    list.length === 0
      ? "No event changed with the last save"
      : `The last good save changed the run from tick ${list[0].tick}: ${came} new, ${list.length - came} gone`;
  part("changes-list").replaceChildren(
    ...firstRows(list, ({ tick, run, event }) =>
      run === after
        ? tickRow("", tick, `+ ${run.sentence(event)}`, () => chooseEvent(event))
        : tickRow("muted", tick, `− ${run.sentence(event)}`, () => goTo(tick)),
    ),
  );
}

/** @param {InspectorData} data */
function show(data) {
  const run = new Run(data);
  document.title = `${data.file} · Riposte`;
  part("file").textContent = data.file;
  part("summary").textContent = data.summary;
  part("summary").classList.toggle("bad", data.failures.length > 0);
  part("failures").hidden = data.failures.length === 0;
  part("failures-list").replaceChildren(
    ...firstRows(data.failures, ([tick, text]) => tickRow("", tick, text, () => goTo(tick))),
  );
  part("main").hidden = part("transport").hidden = false;

  const old = viewNow();
  const length = data.end - data.first;
  const opening = length > 60 * data.tickRate ? 30 * data.tickRate : length;
  const hero = run.heroesFirst[0]?.index ?? 0;
  if (!old)
    return setView({ run, changes: null, tick: data.first, unit: hero, event: -1, from: data.first, span: opening });
  const changes = new Changes(old.run, run);
  const unit = run.units.findIndex(({ name }) => name === old.run.units[old.unit]?.name);
  const span = old.span === old.run.data.end - old.run.data.first ? Math.max(opening, old.span) : old.span;
  listChanges(changes);
  setView({ ...old, run, changes, span, unit: unit < 0 ? hero : unit, event: changes.moved.get(old.event) ?? -1 });
}

/** Follows an address that ends as in "#unit=ann&tick=90&event=buffRefused stun". */
function goToAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const run = viewNow()?.run;
  if (!run) return;
  const unit = run.units.find(({ name }) => name === asked.get("unit"));
  if (unit) updateView(() => ({ unit: unit.index }));
  const tick = Number(asked.get("tick") ?? NaN);
  if (!Number.isFinite(tick)) return;
  goTo(tick);
  const { events } = run;
  const event = events.tick.findIndex(
    (at, i) =>
      at === tick &&
      `${run.type(i)} ${run.subjects(i).what}` === asked.get("event") &&
      (!unit || run.type(i) === "unitDied" || events.unit[i] === unit.index || events.other[i] === unit.index),
  );
  if (event >= 0) chooseEvent(event);
}

/**
 * @param {string} path
 * @returns {Promise<unknown>}
 */
async function ask(path) {
  const response = await fetch(path, { cache: "no-store" });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function follow() {
  const badge = part("live");
  badge.hidden = false;
  for (let shownRun = ""; ; await new Promise((resume) => setTimeout(resume, 300))) {
    try {
      const status = /** @type {{run: string, working: boolean, broken: boolean, problems: string[]}} */ (
        await ask("status")
      );
      if (status.run !== "" && status.run !== shownRun) show(/** @type {InspectorData} */ (await ask("run")));
      shownRun = status.run;
      const problems = status.problems.join("\n");
      const kept = viewNow() ? " This is the last good run." : "";
      part("problems").hidden = problems === "";
      part("problems-title").textContent = status.broken ? `The rules do not load.${kept}` : "Warnings";
      part("problems").classList.toggle("mild", !status.broken);
      // Writing the same text again would clear a selection that is being copied.
      if (part("problems-text").textContent !== problems) part("problems-text").textContent = problems;
      badge.textContent = status.working ? "working…" : "watching";
      badge.className = status.working ? "working" : "";
    } catch {
      badge.textContent = "not connected";
      badge.className = "bad";
    }
  }
}

for (const start of [startTransport, startLanes, startMap, startUnit, startLog, startWhy]) start();
new ResizeObserver(repaint).observe(part("main"));
new ResizeObserver(repaint).observe(part("lanes"));
const embedded = /** @type {InspectorData | null} */ (JSON.parse(part("run").textContent ?? "null"));
if (embedded) show(embedded);
else void follow();
goToAddress();
