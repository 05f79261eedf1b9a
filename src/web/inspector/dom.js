/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export function part(id) {
  return byId(id, HTMLElement);
}

/**
 * Strings become text nodes, so a name from a file is never read as markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/**
 * A line of a list that leads to a tick.
 * @param {string} className
 * @param {number} tick
 * @param {string} text
 * @param {() => void} act
 */
export function tickRow(className, tick, text, act) {
  const row = make("button", `row ${className}`, make("span", "", String(tick)), make("span", "", text));
  row.title = text;
  row.onclick = act;
  return row;
}

/** @type {Map<string, string>} */
const colours = new Map();

/** @param {string} name of a custom property in the style sheet */
export function colour(name) {
  const value = colours.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`);
  colours.set(name, value);
  return value;
}

/** @param {number} team */
export function teamColour(team) {
  const palette = ["#aab4c5", "#5aa9f5", "#ff7b86", "#f0b95a", "#b995ff", "#4fd6c4"];
  return palette[Math.abs(team) % palette.length];
}

export const canvasFont = '11px system-ui, "Segoe UI", sans-serif';

/**
 * Fits a canvas to its box and clears it. Drawing is in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function surface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.font = canvasFont;
  pen.textBaseline = "middle";
  return { pen, width, height };
}

/**
 * The text, shortened to a width; empty when too little of it would be left.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} width
 */
export function fitted(pen, text, width) {
  if (width < 20) return "";
  const needed = pen.measureText(text).width;
  if (needed <= width) return text;
  const letters = [...text];
  const kept = Math.floor((letters.length * (width - 11)) / needed);
  return kept < 2 ? "" : `${letters.slice(0, kept).join("")}…`;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `rough`.
 * @param {number} rough
 */
export function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/**
 * Reads a tick such as "300", or a time such as "12.5s" or "10:00". NaN for anything else.
 * @param {string} text
 * @param {number} tickRate
 */
export function tickIn(text, tickRate) {
  const [, minutes, rest, unit] = /^\s*(?:(\d+):)?(\d+(?:\.\d+)?)(s)?\s*$/.exec(text) ?? [];
  return minutes || unit ? (Number(minutes ?? 0) * 60 + Number(rest)) * tickRate : Number(rest);
}

/**
 * Such as "1.5s" or "12:07.5".
 * @param {number} seconds
 */
export function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  const rest = (hundredths % 6000) / 100;
  return hundredths < 6000 ? `${rest}s` : `${Math.floor(hundredths / 6000)}:${rest < 10 ? "0" : ""}${rest}`;
}
