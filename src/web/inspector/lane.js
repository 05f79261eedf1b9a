// Draws one unit's lane.
import { canvasFont, clamp, colour, fitted, teamColour } from "./dom.js";
import { curveAt, groupsOf, leading } from "./run.js";
import { rowsOf } from "./spans.js";
/** @import { Run, Unit } from "./run.js" */
/** @import { Span } from "./spans.js" */
/** @import { View } from "./view.js" */

/** @typedef {{left: number, width: number, x: (tick: number) => number, tick: (x: number) => number}} Scale */

export const healthHeight = 34;
export const rowHeight = 18;

/**
 * @param {Run} run
 * @param {Unit} unit
 */
export function laneHeight(run, unit) {
  return healthHeight + rowsOf(run, unit).length * rowHeight + 7;
}

/** @type {CanvasPattern | null} */
let hatching = null;

/** @param {CanvasRenderingContext2D} pen */
function hatchingFor(pen) {
  if (!hatching) {
    const tile = new OffscreenCanvas(6, 6);
    const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
    brush.fillStyle = "#4d5d7a";
    for (let i = 0; i < 6; ++i) brush.fillRect(i, 5 - i, 1, 1);
    hatching = pen.createPattern(tile, "repeat");
  }
  return hatching ?? "grey";
}

/**
 * Spans that would share a pixel are skipped, so the work depends on the width and not on the match's length.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scale} scale
 * @param {Span[]} spans
 * @param {number} y
 */
function drawSpans(pen, scale, spans, y) {
  /** @param {number} x */
  const firstPast = (x) => leading(spans.length, (i) => scale.x(spans[i].to) <= x);
  for (let i = firstPast(scale.left); i < spans.length && scale.x(spans[i].from) < scale.width;) {
    const span = spans[i];
    const left = Math.max(scale.x(span.from), scale.left);
    const width = Math.max(Math.min(scale.x(span.to), scale.width + 1) - left - 1, 1.5);
    if (span.look === "instant") {
      const middle = scale.x(span.from + 0.5);
      pen.fillStyle = "#b995ff";
      pen.fillRect(middle - 1.5, y, 3, rowHeight - 2);
      const room = scale.x(spans[i + 1]?.from ?? Infinity) - middle - 8;
      pen.fillText(fitted(pen, span.label, room), middle + 5, y + rowHeight / 2 - 0.5);
      i = Math.max(i + 1, firstPast(middle + 2));
      continue;
    }
    pen.globalAlpha = span.look === "solid" ? 1 : span.look === "faint" ? 0.38 : 0.2;
    pen.fillStyle = colour(span.colour);
    pen.fillRect(left, y, width, rowHeight - 2);
    pen.globalAlpha = 1;
    if (span.look === "hatched") {
      pen.fillStyle = hatchingFor(pen);
      pen.fillRect(left, y, width, rowHeight - 2);
    }
    const label = fitted(pen, span.look === "hatched" ? `(${span.label})` : span.label, width - 6);
    pen.fillStyle = span.look === "faint" ? "#b9c5d9" : "#fff";
    if (label) pen.fillText(label, left + 4, y + rowHeight / 2 - 0.5);
    i = Math.max(i + 1, firstPast(left + width + 0.5));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scale} scale
 * @param {Run} run
 * @param {Unit} unit
 * @param {number} top
 */
function drawHealth(pen, scale, run, unit, top) {
  const { health, maxHealth } = run.series(unit);
  const floor = top + healthHeight - 3;
  const [left, right] = [Math.max(scale.x(unit.from), scale.left), Math.min(scale.x(unit.to), scale.width)];
  const outline = new Path2D();
  let [lastX, lastY] = [left, NaN];
  for (let x = left; x < right; x += 2) {
    const tick = Math.floor(scale.tick(x));
    const share = clamp(curveAt(health, tick) / (curveAt(maxHealth, tick) || 1), 0, 1);
    const y = floor - Math.round(share * (healthHeight - 10) * 2) / 2;
    if (y === lastY) continue;
    if (x > left) outline.lineTo(x, lastY);
    outline.lineTo(x, y);
    [lastX, lastY] = [x, y];
  }
  outline.lineTo(Math.max(right, lastX), lastY);
  pen.strokeStyle = pen.fillStyle = colour("health");
  pen.stroke(outline);
  outline.lineTo(right, floor);
  outline.lineTo(left, floor);
  pen.globalAlpha = 0.12;
  pen.fill(outline);
  pen.globalAlpha = 1;
}

/**
 * Numbers the frames of the unit's actions, when there is room for a cell each.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scale} scale
 * @param {Run} run
 * @param {Unit} unit
 * @param {number} y
 */
function drawFrames(pen, scale, run, unit, y) {
  const cell = scale.x(1) - scale.x(0);
  if (cell < 4) return;
  const series = run.series(unit);
  const end = Math.min(unit.to, scale.tick(scale.width));
  for (let tick = Math.max(unit.from, Math.ceil(scale.tick(scale.left) - 0.01)); tick < end; ++tick) {
    const frame = Math.round(curveAt(series.frame, tick));
    if (frame === 0 || run.trackAt(series.halted, tick).length > 0) continue;
    const attacks = groupsOf(run.trackAt(series.boxes, tick), 11).some(([attack]) => attack);
    pen.fillStyle = attacks ? "#c2562b" : colour("raised");
    pen.fillRect(scale.x(tick), y, cell - 1, rowHeight - 2);
    pen.fillStyle = attacks ? "#fff" : colour("muted");
    const spare = cell - 1 - pen.measureText(`${frame}`).width;
    if (spare >= 0) pen.fillText(`${frame}`, scale.x(tick) + spare / 2, y + rowHeight / 2 - 0.5);
  }
}

/**
 * Greys out the stretches in which the unit is dead.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scale} scale
 * @param {Run} run
 * @param {Unit} unit
 * @param {number} top
 */
function drawDeaths(pen, scale, run, unit, top) {
  const { life } = run.series(unit);
  for (let i = 0; i < life.ticks.length; ++i) {
    const left = Math.max(scale.x(life.ticks[i]), scale.left);
    const width = Math.min(scale.x(life.ticks[i + 1] ?? unit.to), scale.width) - left;
    if (width <= 0 || run.trackAt(life, life.ticks[i])[0]) continue;
    pen.globalAlpha = 0.72;
    pen.fillStyle = colour("panel");
    pen.fillRect(left, top + healthHeight, width, laneHeight(run, unit) - healthHeight - 1);
    pen.globalAlpha = 1;
    pen.fillStyle = colour("muted");
    pen.fillText(fitted(pen, "dead", width - 6), left + width / 2 - 12, top + 18);
  }
}

/**
 * The marks to draw. Those of one tick stand side by side, and crowded ones are thinned out, but for deaths.
 * @param {View} view
 * @param {Scale} scale
 * @param {Unit} unit
 */
export function markersOf({ run, from }, scale, { marks }) {
  const markers = [];
  const tickOf = (/** @type {number} */ i) => run.events.tick[marks[i]];
  let last = -Infinity;
  for (let i = leading(marks.length, (k) => tickOf(k) < Math.floor(from)); i < marks.length; ++i) {
    const x = scale.x(tickOf(i) + 0.5);
    if (x > scale.width) break;
    const death = run.type(marks[i]) === "unitDied";
    if ((x < last - 12 && !death) || x < scale.left) continue;
    last = Math.max(x, last + 11);
    markers.push({ event: marks[i], x: last, death });
  }
  return markers;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 * @param {Scale} scale
 * @param {Unit} unit
 * @param {number} top
 */
export function drawLane(pen, view, scale, unit, top) {
  const height = laneHeight(view.run, unit);
  pen.fillStyle = "#ffffff0a";
  if (unit.index === view.unit) pen.fillRect(0, top, scale.width, height);
  pen.fillStyle = colour("line");
  pen.fillRect(0, top + height - 1, scale.width, 1);
  pen.fillStyle = teamColour(unit.team);
  pen.fillRect(0, top, unit.index === view.unit ? 4 : 2, height - 1);
  pen.font = `600 ${canvasFont.replace("11px", "12px")}`;
  pen.fillText(fitted(pen, unit.name, scale.left - 14), 11, top + 18);
  pen.font = canvasFont;

  drawHealth(pen, scale, view.run, unit, top);
  rowsOf(view.run, unit).forEach((row, i) => {
    const y = top + healthHeight + i * rowHeight;
    pen.fillStyle = colour("muted");
    pen.fillText(row.title, 11, y + rowHeight / 2 - 0.5);
    drawSpans(pen, scale, row.spans, y);
    if (row.title === "frames") drawFrames(pen, scale, view.run, unit, y);
  });
  drawDeaths(pen, scale, view.run, unit, top);

  pen.fillStyle = colour("change");
  for (const [from, to] of view.changes?.rangesOf(unit) ?? []) {
    const left = Math.max(scale.x(from), scale.left);
    if (scale.x(to) > left && left < scale.width) pen.fillRect(left, top + 1, Math.max(scale.x(to) - left, 2), 3);
  }
  for (const { event, x, death } of markersOf(view, scale, unit)) {
    const [y, size] = [top + 19, event === view.event ? 8 : 6];
    pen.beginPath();
    if (death) {
      for (const side of [-size, size]) {
        pen.moveTo(x - 0.8 * side, y - 0.8 * size);
        pen.lineTo(x + 0.8 * side, y + 0.8 * size);
      }
      pen.strokeStyle = event === view.event ? "#fff" : colour("death");
      pen.lineWidth = 3;
      pen.stroke();
      pen.lineWidth = 1;
      continue;
    }
    for (const [dx, dy] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ])
      pen.lineTo(x + dx * size, y + dy * size);
    pen.closePath();
    pen.fillStyle = colour("setback");
    pen.strokeStyle = event === view.event ? "#fff" : colour("panel");
    pen.fill();
    pen.stroke();
  }
}
