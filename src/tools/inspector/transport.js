// The scrubber, its overview of the run, and playback.
import { byId, clock, colour, part, surface } from "./dom.js";
import { leading } from "./run.js";
import { chooseEvent, goTo, onPaint, viewNow } from "./view.js";
/** @import { View } from "./view.js" */

const scrubber = byId("scrubber", HTMLInputElement);
const tickField = byId("tick", HTMLInputElement);
let playback = 0;

/** @param {View} view */
function paintOverview({ run, changes, from, span }) {
  const { pen, width, height } = surface(byId("overview", HTMLCanvasElement));
  const { first, end } = run.data;
  const perTick = (width - 6) / Math.max(end - 1 - first, 1);
  pen.fillStyle = colour("raised");
  pen.fillRect((from - first) * perTick, 0, span * perTick + 6, height);
  /** @type {(count: number, tickOf: (i: number) => number, draw: (x: number, many: number) => void) => void} */
  const columns = (count, tickOf, draw) => {
    const columnOf = (/** @type {number} */ i) => Math.floor(((tickOf(i) - first) * perTick) / 3);
    for (let i = 0; i < count;) {
      const column = columnOf(i);
      const next = leading(count, (k) => columnOf(k) <= column);
      draw(column * 3 + 2, next - i);
      i = next;
    }
  };
  pen.fillStyle = colour("setback");
  columns(
    run.setbacks.length,
    (i) => run.events.tick[run.setbacks[i]],
    (x, many) => pen.fillRect(x, height, 2, -Math.min(7 + 2.5 * Math.log2(many), height - 8)),
  );
  pen.fillStyle = colour("change");
  if (changes)
    columns(
      changes.list.length,
      (i) => changes.list[i].tick,
      (x) => pen.fillRect(x, 0, 3, 7),
    );
}

/** @param {View} view */
function paintTransport(view) {
  const { first, end, tickRate } = view.run.data;
  for (const field of [scrubber, tickField]) Object.assign(field, { min: first, max: end - 1 });
  scrubber.valueAsNumber = view.tick;
  if (document.activeElement !== tickField || playback) tickField.valueAsNumber = view.tick;
  part("time").textContent = clock(view.tick / tickRate);
  paintOverview(view);
}

function pause() {
  cancelAnimationFrame(playback);
  playback = 0;
  part("play").textContent = "Play";
}

function playOrPause() {
  const start = viewNow();
  if (playback || !start) return pause();
  if (start.tick === start.run.data.end - 1) goTo(start.run.data.first);
  part("play").textContent = "Pause";
  let [last, owed] = [performance.now(), 0];
  const frame = () => {
    const view = viewNow();
    if (!view || view.tick === view.run.data.end - 1) return pause();
    const now = performance.now();
    owed +=
      (Math.min(now - last, 250) / 1000) * view.run.data.tickRate * Number(byId("speed", HTMLSelectElement).value);
    last = now;
    if (owed >= 1) goTo(view.tick + Math.floor(owed));
    owed %= 1;
    playback = requestAnimationFrame(frame);
  };
  playback = requestAnimationFrame(frame);
}

/** @param {number} ticks */
function stepBy(ticks) {
  pause();
  goTo((viewNow()?.tick ?? 0) + ticks);
}

/**
 * @param {View} view
 * @param {number} direction
 */
function nextSetback({ run, tick, event }, direction) {
  const { setbacks, events } = run;
  const at = events.tick[event] === tick ? setbacks.indexOf(event) : -1;
  const past = leading(setbacks.length, (i) => events.tick[setbacks[i]] < tick);
  const next = setbacks[at >= 0 ? at + direction : direction > 0 ? past : past - 1];
  if (next !== undefined) chooseEvent(next);
}

/** @param {KeyboardEvent} press */
function onKey(press) {
  const { target, key } = press;
  const view = viewNow();
  const typing = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target !== scrubber);
  if (!view || typing || press.ctrlKey || press.metaKey || press.altKey) return;
  const stride = press.shiftKey ? view.run.data.tickRate : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") stepBy(key === "ArrowLeft" ? -stride : stride);
  else if (key === "n" || key === "p") nextSetback(view, key === "n" ? 1 : -1);
  else if (key === " " && !(target instanceof HTMLButtonElement)) playOrPause();
  else return;
  press.preventDefault();
}

export function startTransport() {
  onPaint(paintTransport);
  scrubber.oninput = () => goTo(scrubber.valueAsNumber);
  tickField.oninput = () => tickField.value !== "" && goTo(tickField.valueAsNumber);
  part("play").onclick = playOrPause;
  part("back").onclick = () => stepBy(-1);
  part("forward").onclick = () => stepBy(1);
  document.onkeydown = onKey;
}
