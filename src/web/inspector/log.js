// The combat log. Only the rows in sight exist.
import { byId, make, part, tickRow } from "./dom.js";
import { leading, setbackTone } from "./run.js";
import { chooseEvent, onPaint, repaint } from "./view.js";
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

const logRowHeight = 24;
/** Browsers cap an element's height, so a longer log scrolls faster than its rows. */
const tallestLog = 8e6;
const logBox = part("log");
const logLevel = byId("log-level", HTMLSelectElement);
const logUnitOnly = byId("log-unit", HTMLInputElement);
const logSearch = byId("log-search", HTMLInputElement);
/** @type {Record<string, (run: Run, event: number) => boolean>} By the values of the list of kinds. */
const logKinds = {
  0: () => true,
  1: (run, event) => run.tone(event) > 0,
  2: (run, event) => run.tone(event) === setbackTone,
  damage: (run, event) => ["damaged", "absorbed", "criticalHit"].includes(run.type(event)),
  deaths: (run, event) => ["unitDied", "deathPrevented", "assisted"].includes(run.type(event)),
};

/** @type {{run?: Run, filter: string, events: number[], tick: number, event: number, first: number, count: number}} */
const listing = { filter: "", events: [], tick: -1, event: -1, first: -1, count: 0 };
/** The unit that was chosen when the box was ticked. A name, so that it outlasts the run. */
let filteredName = "";

/** @param {View} view */
function filterLog({ run, unit: chosen }) {
  const only = logUnitOnly.checked;
  if (!only) filteredName = run.units[chosen]?.name ?? "";
  part("log-unit-name").textContent = filteredName;
  const words = logSearch.value.toLowerCase().split(" ").filter(Boolean);
  const filter = JSON.stringify([logLevel.value, only && filteredName, words]);
  if (listing.run === run && listing.filter === filter) return;
  const unit = run.units.find(({ name }) => name === filteredName)?.index;
  const ofKind = logKinds[logLevel.value];
  const events = [];
  for (let i = 0; i < run.events.count; ++i) {
    if (!ofKind(run, i) || (only && run.events.unit[i] !== unit && run.events.other[i] !== unit)) continue;
    const text = words.length > 0 ? run.sentence(i).toLowerCase() : "";
    if (words.every((word) => text.includes(word))) events.push(i);
  }
  Object.assign(listing, { run, filter, events, tick: -1, first: -1 });
}

/**
 * Chooses a line that was clicked, and leaves the log where it is.
 * @param {Run} run
 * @param {number} event
 */
function chooseLine(run, event) {
  Object.assign(listing, { tick: run.events.tick[event], event });
  chooseEvent(event);
}

/** @param {View} view */
function paintLog(view) {
  filterLog(view);
  const { run, tick } = view;
  const { events } = listing;
  const newlyChosen = view.event >= 0 && view.event !== listing.event;
  // An event that was chosen elsewhere gets its line, whatever the filter.
  const place = leading(events.length, (i) => events[i] < view.event);
  if (newlyChosen && events[place] !== view.event) {
    events.splice(place, 0, view.event);
    listing.first = -1;
  }
  part("log-space").style.height = `${Math.min(events.length * logRowHeight, tallestLog)}px`;
  const sight = logBox.clientHeight / logRowHeight;
  const pitch =
    events.length * logRowHeight > tallestLog
      ? (tallestLog - logBox.clientHeight) / (events.length - sight)
      : logRowHeight;
  if (listing.tick !== tick || newlyChosen) {
    Object.assign(listing, { tick, event: view.event });
    const last = run.events.tick[view.event] === tick ? view.event : Infinity;
    const row = leading(events.length, (i) => run.events.tick[events[i]] <= tick && events[i] <= last) - 1;
    const top = logBox.scrollTop / pitch;
    if (row < top || row + 1 > top + sight) logBox.scrollTop = Math.round(row - sight * 0.6) * pitch;
  }

  const top = logBox.scrollTop / pitch;
  const [first, count] = [Math.floor(top), Math.ceil(sight) + 1];
  const shown = events.slice(first, first + count);
  const rows = part("log-rows");
  rows.style.top = `${logBox.scrollTop - (top - first) * logRowHeight}px`;
  if (listing.first !== first || listing.count !== count) {
    Object.assign(listing, { first, count });
    rows.replaceChildren(
      ...shown.map((event) => tickRow("", run.events.tick[event], run.sentence(event), () => chooseLine(run, event))),
    );
    if (events.length === 0)
      rows.append(make("div", "row muted", make("span", ""), make("span", "", "Nothing of the kind happens.")));
  }
  shown.forEach((event, i) => {
    const { classList } = rows.children[i];
    classList.toggle("setback", run.tone(event) === setbackTone);
    classList.toggle("later", run.events.tick[event] > tick);
    classList.toggle("chosen", event === view.event);
    classList.toggle("changed", view.changes?.added.has(event) ?? false);
  });
}

export function startLog() {
  onPaint(paintLog);
  logBox.onscroll = logLevel.onchange = logUnitOnly.onchange = logSearch.oninput = repaint;
}
