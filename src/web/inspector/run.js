// Reads what src/cli/shared/inspector_data.cpp writes.

/**
 * @typedef {object} InspectorData
 * @property {string} file
 * @property {string} summary
 * @property {[tick: number, text: string][]} failures
 * @property {number} tickRate
 * @property {number} first
 * @property {number} end one past the last tick
 * @property {[name: string, place: string][]} names
 * @property {Record<number, [label: string, depth: number, place: string][]>} trees by the skill's name
 * @property {number[][]} values what tracks point to
 * @property {[text: string, tone: number, place: string, type: string, what: string, by: string][]} shapes what events point to
 * @property {[name: string, type: number, team: number, from: number, to: number, radius: number, at: number,
 *   rank: number][]} units a rank is 3 with the flag Hero, 2 with skills or actions, 0 for a summon, and otherwise 1
 * @property {number[][]} walls each four corners, as x, y, x, y and so on, anticlockwise from the least
 * @property {Record<"x" | "y" | "z", [least: number, most: number]>} bounds
 * @property {number} bodiesAt
 * @property {number} eventsAt
 * @property {string} stream variable-length integers, in base 64
 */
/** @typedef {{ticks: number[], values: number[]}} Series */
/** @typedef {Record<typeof seriesNames[number], Series>} UnitSeries */
/**
 * @typedef {object} Unit
 * @property {number} index
 * @property {string} name
 * @property {string} type
 * @property {number} team
 * @property {number} from
 * @property {number} to one past its last tick
 * @property {number} radius
 * @property {number} at
 * @property {boolean} hero no unit of the run has a higher rank
 * @property {number[]} marks its refusals, interruptions and deaths, as events
 * @property {number[]} casts the events that start its casts
 * @property {UnitSeries} [series]
 */
/**
 * @typedef {{name: string, zone: boolean, team: number, from: number, to: number, outline: number[]}
 *   & Record<"x" | "y" | "z", Series>} Body
 */

const seriesNames = /** @type {const} */ ([
  "x",
  "y",
  "z",
  "facing",
  "health",
  "maxHealth",
  "mana",
  "maxMana",
  "frame",
  "ammo",
  "reserve",
  "life",
  "stack",
  "buffs",
  "casts",
  "action",
  "weapon",
  "boxes",
  "halted",
]);

export const setbackTone = 2;

/**
 * How many of the first `count` items pass a test that, once it fails, fails for all later ones.
 * @param {number} count
 * @param {(index: number) => boolean} passes
 */
export function leading(count, passes) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * A curve runs straight between its points, which are in hundredths.
 * @param {Series} curve
 * @param {number} tick
 */
export function curveAt({ ticks, values }, tick) {
  const next = leading(ticks.length, (i) => ticks[i] <= tick);
  if (next === 0 || next === ticks.length) return (values[Math.max(next - 1, 0)] ?? 0) / 100;
  const share = (tick - ticks[next - 1]) / (ticks[next] - ticks[next - 1]);
  return (values[next - 1] + share * (values[next] - values[next - 1])) / 100;
}

/**
 * @param {number[]} numbers
 * @param {number} size
 */
export function groupsOf(numbers, size) {
  return Array.from({ length: numbers.length / size }, (_, i) => numbers.slice(i * size, (i + 1) * size));
}

class Reader {
  /**
   * @param {string} bytes
   * @param {number} at
   */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  next() {
    let folded = 0;
    for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
      byte = this.bytes.charCodeAt(this.at++);
      folded += (byte & 127) * weight;
    }
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  series() {
    /** @type {Series} */
    const series = { ticks: [], values: [] };
    for (let left = this.next(), tick = 0, value = 0; left > 0; --left) {
      series.ticks.push((tick += this.next()));
      series.values.push((value += this.next()));
    }
    return series;
  }
}

export class Run {
  /** @param {InspectorData} data */
  constructor(data) {
    this.data = data;
    this.bytes = atob(data.stream);
    const topRank = data.units.reduce((most, unit) => Math.max(most, unit[7]), 0);
    /** @type {Unit[]} */
    this.units = data.units.map(([name, type, team, from, to, radius, at, rank], index) => ({
      index,
      name,
      type: this.name(type),
      team,
      from,
      to,
      radius,
      at,
      hero: rank === topRank,
      marks: [],
      casts: [],
    }));
    this.heroesFirst = this.units.toSorted((a, b) => Number(b.hero) - Number(a.hero));
    /** Whether it is a fighting game, whose time is counted in frames. */
    this.framed = data.shapes.some((shape) => shape[3] === "actionStarted") && topRank < 3;

    const bodies = new Reader(this.bytes, data.bodiesAt);
    /** @type {Body[]} Projectiles and zones. */
    this.bodies = Array.from({ length: bodies.next() }, () => {
      const [name, zone, team, ...outline] = data.values[bodies.next()];
      const [from, to] = [bodies.next(), bodies.next()];
      return {
        name: this.name(name),
        zone: zone === 1,
        team,
        from,
        to,
        outline,
        x: bodies.series(),
        y: bodies.series(),
        z: bodies.series(),
      };
    });

    const reader = new Reader(this.bytes, data.eventsAt);
    const count = reader.next();
    const column = () => new Int32Array(count);
    /** A column for each field. -1 stands for no unit and no event. */
    this.events = {
      count,
      tick: column(),
      shape: column(),
      unit: column(),
      other: column(),
      cause: column(),
      obstacle: column(),
      amount: new Float64Array(count),
    };
    /** @type {number[]} The refusals and interruptions that concern a hero. */
    this.setbacks = [];
    const events = this.events;
    for (let i = 0, tick = 0; i < count; ++i) {
      events.tick[i] = tick += reader.next();
      events.shape[i] = reader.next();
      events.unit[i] = reader.next();
      events.other[i] = reader.next();
      events.amount[i] = reader.next() / 10000;
      for (const links of [events.cause, events.obstacle]) {
        const back = reader.next();
        links[i] = back === 0 ? -1 : i - back;
      }
      const [type, setback, unit] = [this.type(i), this.tone(i) === setbackTone, this.units[events.unit[i]]];
      if (type === "castStarted") unit?.casts.push(i);
      if (setback || type === "unitDied") unit?.marks.push(i);
      const byHero = type !== "shotCancelled" && this.units[events.other[i]]?.hero;
      if (setback && (!unit || unit.hero || byHero)) this.setbacks.push(i);
    }
  }

  /** @param {number} index */
  name(index) {
    return this.data.names[index][0];
  }

  /**
   * Decoded on first use, because a match has thousands of units.
   * @param {Unit} unit
   */
  series(unit) {
    if (!unit.series) {
      const reader = new Reader(this.bytes, unit.at);
      unit.series = /** @type {UnitSeries} */ (Object.fromEntries(seriesNames.map((name) => [name, reader.series()])));
    }
    return unit.series;
  }

  /**
   * A track keeps each value until its next point.
   * @param {Series} track
   * @param {number} tick
   */
  trackAt({ ticks, values }, tick) {
    return this.data.values[values[leading(ticks.length, (i) => ticks[i] <= tick) - 1] ?? 0];
  }

  /** @param {number} event */
  tone(event) {
    return this.data.shapes[this.events.shape[event]][1];
  }

  /** @param {number} event */
  type(event) {
    return this.data.shapes[this.events.shape[event]][3];
  }

  /**
   * The names of the definition that it is about, and of the one that did it.
   * @param {number} event
   */
  subjects(event) {
    const [, , , , what, by] = this.data.shapes[this.events.shape[event]];
    return { what, by };
  }

  /** @param {number} event */
  place(event) {
    return this.data.shapes[this.events.shape[event]][2];
  }

  /** @param {number} event */
  sentence(event) {
    const { shape, unit, other, amount } = this.events;
    return this.data.shapes[shape[event]][0]
      .replaceAll("\u0003", () => String(amount[event]))
      .replaceAll("\u0002", () => this.units[other[event]]?.name ?? "?")
      .replaceAll("\u0001", () => this.units[unit[event]]?.name ?? "?");
  }

  /**
   * The event, its cause, that one's cause, and so on.
   * @param {number} event
   */
  chain(event) {
    /** @type {Set<number>} */
    const links = new Set();
    for (let link = event; link >= 0 && !links.has(link); link = this.events.cause[link]) links.add(link);
    return [...links];
  }
}

/**
 * The casts in a value of the `casts` track.
 * @param {number[]} value
 */
export function castsIn(value) {
  const casts = [];
  for (let at = 0; at < value.length; at += 3 + value[at + 2]) {
    casts.push({
      skill: value[at],
      committed: value[at + 1] === 1,
      running: value.slice(at + 3, at + 3 + value[at + 2]),
    });
  }
  return casts;
}
