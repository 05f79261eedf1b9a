// The timeline: which lanes are in sight, the ruler, and the pointer.
import { byId, clock, colour, part, roundStep, surface } from "./dom.js";
import { drawLane, healthHeight, laneHeight, markersOf, rowHeight } from "./lane.js";
import { rowsOf } from "./spans.js";
import { chooseEvent, goTo, onChange, onPaint, repaint, updateView, viewNow } from "./view.js";
/** @import { Scale } from "./lane.js" */
/** @import { Unit } from "./run.js" */
/** @import { View } from "./view.js" */

const rulerHeight = 22;
const lanesCanvas = byId("lanes", HTMLCanvasElement);
const lanesScroll = part("lanes-scroll");
const unitFilter = byId("filter", HTMLInputElement);

/** @type {{unit: Unit, top: number}[]} */
let lanesInSight = [];
let revealedUnit = -1;

/**
 * @param {View} view
 * @returns {Scale}
 */
function scaleOf({ from, span }) {
  const width = lanesCanvas.clientWidth;
  const left = width < 600 ? 68 : 108;
  const perTick = (width - left) / span;
  return { left, width, x: (tick) => left + (tick - from) * perTick, tick: (x) => from + (x - left) / perTick };
}

/**
 * Lists the units that exist within the ticks shown, and scrolls to one that was just chosen elsewhere.
 * @param {View} view
 */
function layOutLanes({ run, from, span, unit: chosen }) {
  const word = unitFilter.value.trim().toLowerCase();
  const lanes = [];
  let bottom = rulerHeight;
  for (const unit of run.heroesFirst) {
    if (unit.to <= from || unit.from >= from + span) continue;
    if (word && !`${unit.name} ${unit.type}`.toLowerCase().includes(word)) continue;
    lanes.push({ unit, top: bottom, bottom: (bottom += laneHeight(run, unit)) });
  }
  const height = lanesScroll.clientHeight;
  part("lanes-space").style.height = `${Math.max(bottom - height, 0)}px`;
  const reveal = chosen === revealedUnit ? undefined : lanes.find((lane) => lane.unit.index === chosen);
  revealedUnit = chosen;
  if (reveal && (reveal.top < lanesScroll.scrollTop || reveal.bottom > lanesScroll.scrollTop + height)) {
    lanesScroll.scrollTop = reveal.top - rulerHeight;
  }
  const scrolled = lanesScroll.scrollTop;
  return lanes
    .filter((lane) => lane.bottom > scrolled && lane.top < scrolled + height)
    .map(({ unit, top }) => ({ unit, top: top - scrolled }));
}

/** @param {View} view */
function paintLanes(view) {
  lanesInSight = layOutLanes(view);
  const { pen, width, height } = surface(lanesCanvas);
  const scale = scaleOf(view);
  const rate = view.run.data.tickRate;
  const rough = (view.span / rate) * (70 / Math.max(width - scale.left, 1));
  const inFrames = view.run.framed && rough < 2;
  const roundTime = rough > 20 ? 30 * roundStep(Math.max(rough / 30, 1)) : roundStep(rough);
  const step = inFrames ? roundStep(Math.max(rough * rate, 1)) / rate : roundTime;
  const marks = [];
  for (let n = Math.ceil(view.from / rate / step); scale.x(n * step * rate) < width; ++n) marks.push(n * step);

  pen.fillStyle = "#ffffff0d";
  for (const seconds of marks) pen.fillRect(Math.round(scale.x(seconds * rate)), 0, 1, height);
  for (const { unit, top } of lanesInSight) drawLane(pen, view, scale, unit, top);
  pen.fillStyle = colour("panel");
  pen.fillRect(0, 0, width, rulerHeight);
  pen.fillStyle = colour("line");
  pen.fillRect(0, rulerHeight - 1, width, 1);
  pen.fillStyle = colour("muted");
  for (const seconds of marks) {
    const [text, x] = [inFrames ? `${Math.round(seconds * rate)}f` : clock(seconds), scale.x(seconds * rate) + 3];
    if (x + pen.measureText(text).width < width) pen.fillText(text, x, rulerHeight / 2);
  }
  if (lanesInSight.length === 0) pen.fillText("No unit matches.", 12, rulerHeight + 20);
}

/** @param {View} view */
function paintCursor(view) {
  const scale = scaleOf(view);
  const x = scale.x(view.tick + 0.5);
  part("cursor").hidden = x < scale.left || x > scale.width;
  part("cursor").style.transform = `translateX(${Math.round(x)}px)`;
}

/**
 * @param {View} view
 * @param {MouseEvent} pointer
 */
function underPointer(view, { offsetX: x, offsetY: y }) {
  const scale = scaleOf(view);
  const tick = x < scale.left ? undefined : Math.floor(scale.tick(x));
  const lane = lanesInSight.findLast(({ top }) => top <= y);
  if (!lane || y < rulerHeight || y > lane.top + laneHeight(view.run, lane.unit)) return { tick };
  const row = Math.floor((y - lane.top - healthHeight) / rowHeight);
  const markers = row < 0 ? markersOf(view, scale, lane.unit) : [];
  const spans = rowsOf(view.run, lane.unit)[row]?.spans ?? [];
  return {
    tick,
    unit: lane.unit,
    event: markers.find((marker) => Math.abs(marker.x - x) <= 6)?.event,
    span: tick === undefined ? undefined : spans.find((span) => span.from <= tick && tick < span.to),
  };
}

/**
 * @param {number} factor
 * @param {number} [pivot] the tick that stays where it is; by default the scrubber's
 */
function zoomLanes(factor, pivot) {
  updateView(({ from, span, tick }) => {
    const fixed = pivot ?? tick;
    const next = Math.max(span * factor, 10);
    return { span: next, from: fixed - ((fixed - from) * next) / span };
  });
}

export function startLanes() {
  onChange(({ from, span, unit, event }) => {
    const { scrollTop, clientWidth, clientHeight } = lanesScroll;
    return [from, span, unit, event, unitFilter.value, scrollTop, clientWidth, clientHeight];
  }, paintLanes);
  onPaint(paintCursor);
  lanesScroll.onscroll = unitFilter.oninput = repaint;
  part("zoom-in").onclick = () => zoomLanes(0.5);
  part("zoom-out").onclick = () => zoomLanes(2);

  let dragging = false;
  lanesCanvas.onlostpointercapture = () => (dragging = false);
  lanesCanvas.onpointerdown = (pointer) => {
    const view = viewNow();
    if (!view || pointer.button !== 0) return;
    const { tick, unit, event } = underPointer(view, pointer);
    if (unit) updateView(() => ({ unit: (revealedUnit = unit.index) }));
    if (event !== undefined) return chooseEvent(event);
    if (tick === undefined) return;
    goTo(tick);
    dragging = true;
    lanesCanvas.setPointerCapture(pointer.pointerId);
  };
  lanesCanvas.onpointermove = (pointer) => {
    const view = viewNow();
    if (!view) return;
    const { tick, unit, event, span } = underPointer(view, pointer);
    if (dragging && tick !== undefined && pointer.offsetX < lanesCanvas.clientWidth) goTo(tick);
    lanesCanvas.style.cursor = event === undefined ? "" : "pointer";
    const bar =
      span && `${span.label}${span.look === "hatched" ? ", suspended" : ""}: ticks ${span.from} to ${span.to - 1}`;
    lanesCanvas.title = event === undefined ? (bar ?? unit?.name ?? "") : view.run.sentence(event);
  };
  lanesCanvas.onwheel = (wheel) => {
    const view = viewNow();
    const sideways = wheel.shiftKey || Math.abs(wheel.deltaX) > Math.abs(wheel.deltaY);
    if (!view || !(wheel.ctrlKey || wheel.metaKey || sideways)) return;
    wheel.preventDefault();
    if (!sideways) return zoomLanes(2 ** (wheel.deltaY / 200), scaleOf(view).tick(wheel.offsetX));
    updateView(({ from, span }) => ({
      from: from + ((wheel.deltaX || wheel.deltaY) * span) / lanesCanvas.clientWidth,
    }));
  };
}
