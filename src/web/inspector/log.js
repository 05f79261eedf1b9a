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

/** @type {{run?: Run, filter: string, events: number[], tick: number, first: number, count: number}} */
const listing = { filter: "", events: [], tick: -1, first: -1, count: 0 };

/** @param {View} view */
function filterLog({ run, unit }) {
  const least = Number(logLevel.value);
  const only = logUnitOnly.checked;
  const filter = `${least} ${only && unit}`;
  if (listing.run === run && listing.filter === filter) return;
  const events = [];
  for (let i = 0; i < run.events.count; ++i) {
    if (run.tone(i) >= least && (!only || run.events.unit[i] === unit || run.events.other[i] === unit)) events.push(i);
  }
  Object.assign(listing, { run, filter, events, tick: -1, first: -1 });
  part("log-space").style.height = `${Math.min(events.length * logRowHeight, tallestLog)}px`;
}

/** @param {View} view */
function paintLog(view) {
  filterLog(view);
  const { run, tick } = view;
  const { events } = listing;
  const sight = logBox.clientHeight / logRowHeight;
  const pitch =
    events.length * logRowHeight > tallestLog
      ? (tallestLog - logBox.clientHeight) / (events.length - sight)
      : logRowHeight;
  if (listing.tick !== tick) {
    listing.tick = tick;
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
      ...shown.map((event) => tickRow("", run.events.tick[event], run.sentence(event), () => chooseEvent(event))),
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
  logBox.onscroll = logLevel.onchange = logUnitOnly.onchange = repaint;
}
