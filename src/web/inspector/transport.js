// The scrubber, its overview of the run, and playback.
import { byId, clamp, clock, colour, part, surface, tickIn } from "./dom.js";
import { leading } from "./run.js";
import { chooseEvent, goTo, onChange, onPaint, repaint, viewNow } from "./view.js";
/** @import { View } from "./view.js" */

const scrubber = byId("scrubber", HTMLInputElement);
const tickField = byId("tick", HTMLInputElement);
const overview = byId("overview", HTMLCanvasElement);
let playback = 0;
/** A control that was reached with Tab keeps its own keys. One that was clicked does not. */
let tabbing = false;

/** @param {View} view */
function paintOverview({ run, changes }) {
  const { pen, width, height } = surface(overview);
  const { first, end } = run.data;
  const perTick = (width - 6) / Math.max(end - 1 - first, 1);
  /** @param {number[]} ticks */
  const columnsOf = (ticks) => {
    const counts = new Array(Math.ceil(width / 3)).fill(0);
    for (const tick of ticks) ++counts[clamp(Math.floor(((tick - first) * perTick) / 3), 0, counts.length - 1)];
    return counts;
  };
  const setbacks = columnsOf(run.setbacks.map((event) => run.events.tick[event]));
  const most = Math.max(...setbacks, 3);
  pen.fillStyle = colour("setback");
  pen.globalAlpha = most > 10 ? 0.55 : 1;
  setbacks.forEach((count, i) => count > 0 && pen.fillRect(i * 3 + 2, height, 2, -3 - (count / most) * (height - 14)));
  pen.globalAlpha = 1;
  pen.fillStyle = colour("death");
  const deaths = run.units.flatMap(({ hero, marks }) => (hero ? marks.filter((i) => run.type(i) === "unitDied") : []));
  columnsOf(deaths.map((event) => run.events.tick[event])).forEach(
    (count, i) => count > 0 && pen.fillRect(i * 3 + 1, 8, 3, 3),
  );
  pen.fillStyle = colour("change");
  columnsOf(changes?.list.map(({ tick }) => tick) ?? []).forEach(
    (count, i) => count > 0 && pen.fillRect(i * 3 + 2, 0, 3, 7),
  );
}

/** @param {View} view */
function paintTransport(view) {
  const { first, end, tickRate } = view.run.data;
  Object.assign(scrubber, { min: first, max: end - 1 });
  scrubber.valueAsNumber = view.tick;
  if (document.activeElement !== tickField || playback) tickField.value = String(view.tick);
  part("time").textContent = clock(view.tick / tickRate);
  const percent = (/** @type {number} */ ticks) => `${(100 * ticks) / (end - first)}%`;
  Object.assign(part("window").style, { left: percent(view.from - first), width: percent(view.span) });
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
  if (key === "Tab") tabbing = true;
  if (!view || !(target instanceof HTMLElement) || press.ctrlKey || press.metaKey || press.altKey) return;
  const searching = target.matches("[type=search]");
  if ((searching || target === tickField) && (key === "Enter" || key === "Escape")) return target.blur();
  if (searching || (target === tickField && key.startsWith("Arrow"))) return;
  if (tabbing && target.matches(key === " " ? "button, select, summary, [type=checkbox]" : "select")) return;
  const stride = press.shiftKey ? view.run.data.tickRate : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") stepBy(key === "ArrowLeft" ? -stride : stride);
  else if (/^[np]$/i.test(key)) nextSetback(view, /n/i.test(key) ? 1 : -1);
  else if (key === " ") playOrPause();
  else return;
  press.preventDefault();
  if (!tabbing || target === tickField) target.blur();
}

export function startTransport() {
  onPaint(paintTransport);
  onChange(() => [overview.clientWidth], paintOverview);
  scrubber.oninput = () => goTo(scrubber.valueAsNumber);
  tickField.oninput = () => {
    const tick = tickIn(tickField.value, viewNow()?.run.data.tickRate ?? 1);
    tickField.ariaInvalid = String(Number.isNaN(tick));
    if (!Number.isNaN(tick)) goTo(tick);
  };
  tickField.onblur = () => {
    tickField.ariaInvalid = "false";
    repaint();
  };
  document.onpointerdown = () => (tabbing = false);
  part("play").onclick = playOrPause;
  part("back").onclick = () => stepBy(-1);
  part("forward").onclick = () => stepBy(1);
  document.onkeydown = onKey;
}
