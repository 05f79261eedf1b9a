// The fight from above or from the side. +x is to the right, and up is +y or +z.
import { byId, clamp, colour, fitted, part, roundStep, surface, teamColour } from "./dom.js";
import { curveAt, groupsOf } from "./run.js";
import { onPaint, repaint, updateView } from "./view.js";
/** @import { Run, Unit } from "./run.js" */
/** @import { View } from "./view.js" */

/** @typedef {{zoom: number, middle: number[], x: (x: number) => number, y: (y: number) => number}} Camera */

const mapCanvas = byId("map", HTMLCanvasElement);
const mostLabels = 16;
const dragThreshold = 4;
let magnification = 1;
/** @type {"y" | "z"} */
let upAxis = "y";
/** @type {{unit: Unit, x: number, y: number}[]} */
let unitsOnMap = [];
/** @type {number[] | null} The middle of the map, once it has been dragged. */
let pannedTo = null;
/** @type {Camera | null} */
let lastCamera = null;

/**
 * The height of a unit's tallest hurt box, or a guess from its radius.
 * @param {Run} run
 * @param {Unit} unit
 */
function statureOf(run, unit) {
  const boxes = groupsOf(run.data.values[run.series(unit).boxes.values[0] ?? 0], 11);
  const tops = boxes.map(([, , top]) => top / 100).filter((top) => top < 1e5);
  return Math.max(...tops, 4 * unit.radius) || 100;
}

/**
 * From above it shows all the ground that the run covers. Magnified, or from the side, it follows the chosen unit.
 * @param {View} view
 * @param {number} width
 * @param {number} height
 * @returns {Camera}
 */
function cameraOf({ run, unit: chosen, tick }, width, height) {
  const [left, right, bottom, top] = [...run.data.bounds.x, ...run.data.bounds[upAxis]];
  const unit = run.units[chosen];
  const stature = unit && upAxis === "z" ? statureOf(run, unit) : 0;
  const least = Math.max(right - left, top - bottom) / 8 || 100;
  const fit = stature
    ? Math.min(width / 2.6, height / 1.7) / stature
    : Math.min((width - 90) / Math.max(right - left, least), (height - 76) / Math.max(top - bottom, least));
  const zoom = Math.max(fit, 1e-12) * magnification;
  const followed = unit && (magnification > 1 || stature) ? run.series(unit) : undefined;
  const middle =
    pannedTo ??
    (followed
      ? [curveAt(followed.x, tick), curveAt(followed[upAxis], tick) + stature / 2]
      : [(left + right) / 2, (bottom + top) / 2]);
  const [midX, midY] = middle;
  return { zoom, middle, x: (x) => width / 2 + (x - midX) * zoom, y: (y) => height / 2 - (y - midY) * zoom };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number} width
 * @param {number} height
 */
function drawGrid(pen, camera, width, height) {
  const step = roundStep(44 / camera.zoom);
  const gap = step * camera.zoom;
  pen.fillStyle = "#ffffff0b";
  for (let x = camera.x(0) % gap; x < width; x += gap) pen.fillRect(Math.round(x), 0, 1, height);
  for (let y = camera.y(0) % gap; y < height; y += gap) pen.fillRect(0, Math.round(y), width, 1);
  pen.fillStyle = colour("muted");
  pen.fillRect(10, height - 10, gap, 1);
  pen.fillText(String(Number(step.toPrecision(3))), 10, height - 19);
}

/**
 * An outline is in hundredths about a point: one number is a circle's radius, and more are a polygon's corners.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {number[]} outline
 * @param {number[]} origin
 * @param {string} ink
 * @param {number} opacity
 */
function drawOutline(pen, camera, outline, [x, y], ink, opacity) {
  pen.beginPath();
  if (outline.length === 1) {
    pen.arc(camera.x(x), camera.y(y), Math.max((outline[0] / 100) * camera.zoom, 3), 0, 2 * Math.PI);
  } else {
    for (const [dx, dy] of groupsOf(outline, 2)) pen.lineTo(camera.x(x + dx / 100), camera.y(y + dy / 100));
    pen.closePath();
  }
  pen.fillStyle = pen.strokeStyle = ink;
  pen.stroke();
  pen.globalAlpha = opacity;
  pen.fill();
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {View} view
 * @param {boolean} zones
 */
function drawBodies(pen, camera, { run, tick }, zones) {
  for (const body of run.bodies) {
    if (body.from > tick) break;
    if (body.to <= tick || body.zone !== zones) continue;
    const [x, y] = [curveAt(body.x, tick), curveAt(body[upAxis], tick)];
    drawOutline(pen, camera, body.outline, [x, y], teamColour(body.team), zones ? 0.13 : 0.8);
    if (zones) continue;
    pen.beginPath();
    pen.moveTo(camera.x(curveAt(body.x, tick - 2)), camera.y(curveAt(body[upAxis], tick - 2)));
    pen.lineTo(camera.x(x), camera.y(y));
    pen.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {View} view
 * @param {{unit: Unit, x: number, y: number}} placed
 */
function drawUnit(pen, camera, { run, tick, unit: chosen }, { unit, x, y }) {
  const series = run.series(unit);
  const [alive] = run.trackAt(series.life, tick);
  const crowded = unitsOnMap.length > mostLabels;
  const radius = Math.max(unit.radius * camera.zoom, crowded && !unit.hero ? 3 : crowded ? 6 : 8);
  const facing = (-curveAt(series.facing, tick) * Math.PI) / 180;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = pen.strokeStyle = alive ? teamColour(unit.team) : "#5b6577";
  pen.globalAlpha = alive ? 0.45 : 0.2;
  pen.fill();
  pen.globalAlpha = 1;
  pen.moveTo(x, y);
  if (alive) pen.lineTo(x + radius * Math.cos(facing), upAxis === "y" ? y + radius * Math.sin(facing) : y);
  pen.stroke();
  if (unit.index === chosen) {
    pen.beginPath();
    pen.arc(x, y, radius + 3, 0, 2 * Math.PI);
    pen.strokeStyle = "#fff";
    pen.stroke();
  }

  const origin = [curveAt(series.x, tick), curveAt(series[upAxis], tick)];
  for (const [attacks, bottom, top, ...corners] of groupsOf(run.trackAt(series.boxes, tick), 11)) {
    const across = corners.filter((_, i) => i % 2 === 0);
    const [left, right] = [Math.min(...across), Math.max(...across)];
    const outline = upAxis === "y" ? corners : [left, bottom, right, bottom, right, top, left, top];
    drawOutline(pen, camera, outline, origin, colour(attacks ? "setback" : "health"), attacks ? 0.35 : 0.08);
  }
  if (!alive || (crowded && radius < 6 && unit.index !== chosen)) return;
  pen.fillStyle = colour("line");
  pen.fillRect(x - 13, y - radius - 9, 26, 3);
  pen.fillStyle = colour("health");
  pen.fillRect(
    x - 13,
    y - radius - 9,
    26 * clamp(curveAt(series.health, tick) / (curveAt(series.maxHealth, tick) || 1), 0, 1),
    3,
  );
}

/**
 * Names go under their units, and lower when that place is taken.
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {View} view
 */
function drawNames(pen, camera, view) {
  /** @type {{x: number, y: number, half: number}[]} */
  const taken = [];
  pen.fillStyle = colour("text");
  const chosen = unitsOnMap.filter(({ unit }) => unit.index === view.unit);
  const named = unitsOnMap.filter(({ unit }) => unit.hero || unitsOnMap.length <= mostLabels);
  named.sort((a, b) => Number(b.unit.hero) - Number(a.unit.hero));
  // A name that would cover another is left out, since one moved aside would seem to belong to another unit.
  for (const { unit, x, y } of [...chosen, ...named]) {
    const text = fitted(pen, unit.name, 90);
    const label = { x, y: y + Math.max(unit.radius * camera.zoom, 8) + 12, half: pen.measureText(text).width / 2 };
    if (taken.some((one) => Math.abs(one.y - label.y) < 11 && Math.abs(one.x - x) < one.half + label.half + 3)) {
      continue;
    }
    taken.push(label);
    pen.fillText(text, x - label.half, label.y);
  }
}

/** @param {View} view */
function paintMap(view) {
  const { run, tick } = view;
  const { pen, width, height } = surface(mapCanvas);
  const camera = (lastCamera = cameraOf(view, width, height));
  drawGrid(pen, camera, width, height);
  if (upAxis === "y") {
    pen.fillStyle = "#333d4f";
    for (const [left, bottom, , , right, top] of run.data.walls) {
      const [x, y] = [Math.round(camera.x(left / 100)), Math.round(camera.y(top / 100))];
      const [across, down] = [Math.round(camera.x(right / 100)) - x, Math.round(camera.y(bottom / 100)) - y];
      pen.fillRect(x, y, across || 1, down || 1);
    }
    drawBodies(pen, camera, view, true);
  } else {
    pen.fillStyle = colour("line");
    pen.fillRect(0, Math.round(camera.y(0)), width, 2);
  }
  unitsOnMap = run.heroesFirst
    .filter((unit) => unit.from <= tick && tick < unit.to)
    .map((unit) => ({
      unit,
      x: camera.x(curveAt(run.series(unit).x, tick)),
      y: camera.y(curveAt(run.series(unit)[upAxis], tick)),
    }))
    .filter(({ x, y }) => x > -60 && x < width + 60 && y > -60 && y < height + 60);
  for (const placed of unitsOnMap.toReversed()) drawUnit(pen, camera, view, placed);
  drawBodies(pen, camera, view, false);
  drawNames(pen, camera, view);
}

/** @param {number} factor */
function magnify(factor) {
  magnification = clamp(magnification * factor, upAxis === "z" ? 1 / 64 : 1, 256);
  repaint();
}

function fitMap() {
  [magnification, pannedTo] = [1, null];
  repaint();
}

export function startMap() {
  onPaint(paintMap);
  part("map-side").onclick = () => {
    upAxis = upAxis === "y" ? "z" : "y";
    part("map-side").ariaPressed = String(upAxis === "z");
    fitMap();
  };
  part("map-large").onclick = () => {
    part("map-large").ariaPressed = String(part("main").classList.toggle("large-map"));
    repaint();
  };
  part("map-fit").onclick = fitMap;
  let dragged = 0;
  mapCanvas.onpointerdown = ({ pointerId }) => {
    dragged = 0;
    mapCanvas.setPointerCapture(pointerId);
  };
  mapCanvas.onpointermove = ({ pointerId, movementX, movementY }) => {
    if (!lastCamera || !mapCanvas.hasPointerCapture(pointerId)) return;
    if ((dragged += Math.hypot(movementX, movementY)) < dragThreshold) return;
    const [x, y] = pannedTo ?? lastCamera.middle;
    pannedTo = [x - movementX / lastCamera.zoom, y + movementY / lastCamera.zoom];
    repaint();
  };
  part("map-in").onclick = () => magnify(2);
  part("map-out").onclick = () => magnify(0.5);
  mapCanvas.onwheel = (wheel) => {
    if (!wheel.ctrlKey && !wheel.metaKey) return;
    wheel.preventDefault();
    magnify(2 ** (-wheel.deltaY / 200));
  };
  mapCanvas.onclick = ({ offsetX, offsetY }) => {
    const distance = (/** @type {{x: number, y: number}} */ { x, y }) => Math.hypot(x - offsetX, y - offsetY);
    const [nearest] = [...unitsOnMap].sort((a, b) => distance(a) - distance(b));
    if (dragged < dragThreshold && nearest && distance(nearest) < 40) updateView(() => ({ unit: nearest.unit.index }));
  };
}
