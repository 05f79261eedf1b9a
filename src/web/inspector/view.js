// What the reader is looking at. Each panel draws itself from this.
import { clamp } from "./dom.js";
/** @import { Run } from "./run.js" */
/** @import { Changes } from "./changes.js" */

/**
 * @typedef {object} View
 * @property {Run} run
 * @property {Changes | null} changes since the previous run, when watching
 * @property {number} tick
 * @property {number} unit
 * @property {number} event whose causes are shown, or -1
 * @property {number} from the first tick in the lanes
 * @property {number} span how many ticks the lanes show
 */

/** @type {View | null} */
let current = null;
/** @type {((view: View) => void)[]} */
const painters = [];
let paintPending = false;

export function viewNow() {
  return current;
}

/** @param {(view: View) => void} painter */
export function onPaint(painter) {
  painters.push(painter);
}

/**
 * Paints only when one of the things that the picture depends on has changed.
 * @param {(view: View) => unknown[]} inputsOf
 * @param {(view: View) => void} painter
 */
export function onChange(inputsOf, painter) {
  /** @type {unknown[]} */
  let painted = [];
  onPaint((view) => {
    const inputs = [view.run, devicePixelRatio, ...inputsOf(view)];
    if (inputs.some((input, i) => input !== painted[i])) painter(view);
    painted = inputs;
  });
}

export function repaint() {
  if (paintPending) return;
  paintPending = true;
  requestAnimationFrame(() => {
    paintPending = false;
    for (const painter of painters) if (current) painter(current);
  });
}

/**
 * Keeps the tick and the lanes within the run.
 * @param {View} view
 */
export function setView(view) {
  const { first, end } = view.run.data;
  const span = clamp(view.span, Math.min(10, end - first), end - first);
  const tick = clamp(Math.round(view.tick), first, end - 1);
  current = { ...view, tick, span, from: clamp(view.from, first, end - span) };
  repaint();
}

/** @param {(view: View) => Partial<View>} change */
export function updateView(change) {
  if (current) setView({ ...current, ...change(current) });
}

/**
 * Moves the scrubber, and the lanes if it would leave them.
 * @param {number} tick
 */
export function goTo(tick) {
  updateView(({ from, span }) => ({ tick, from: tick >= from && tick + 1 <= from + span ? from : tick - span / 4 }));
}

/** @param {number} event */
export function chooseEvent(event) {
  if (!current) return;
  const { unit, tick } = current.run.events;
  updateView((view) => ({ event, unit: unit[event] >= 0 ? unit[event] : view.unit }));
  goTo(tick[event]);
}
