// The authority's world, and all that is needed to put it back at any earlier tick.
import { Recorder, World, type Input, type Rules } from "riposte";
import { say } from "../words";

/** A stretch of play under one set of rules. */
interface Era {
  rules: Rules;
  /** The world at its start, to copy and load into. */
  start: World;
  /** Stored worlds, the first from the era's start. */
  saves: { tick: number; bytes: Uint8Array }[];
}

const secondsBetweenSaves = 5;

export class Timeline {
  world: World;
  /** Those of `world`. While it is in the past they may be older than the latest. */
  rules: Rules;
  tick = 0;
  /** By tick. After `seek` it goes on past `tick`, until `branch`. */
  readonly inputs: Input[][] = [];
  private eras: Era[] = [];

  /** It takes the rules over, as does a `reload` that succeeds. */
  constructor(public latest: Rules) {
    this.rules = latest;
    this.world = World.createScenario(latest);
    this.beginEra();
  }

  /** The tick since which the rules were as they were at another, by default the present. */
  rulesSince(tick = this.tick): number {
    return this.eraAt(tick).saves[0].tick;
  }

  get edited(): boolean {
    return this.eraAt(this.tick) !== this.eras[0];
  }

  /** Call it after each step of `world`, with that step's inputs. */
  record(inputs: Input[]): void {
    this.tick = this.inputs.push(inputs);
    if (this.tick % (secondsBetweenSaves * this.rules.tickRate()) !== 0) return;
    this.eraAt(this.tick).saves.push({ tick: this.tick, bytes: this.world.store() });
  }

  /** Replaces `world` with what it was at a tick. */
  seek(tick: number): void {
    const world = this.worldAt(tick);
    this.world.destroy();
    Object.assign(this, { world, tick, rules: this.eraAt(tick).rules });
  }

  /** Forgets what lay ahead, so that play can go on from here under the latest rules. */
  branch(): void {
    if (this.rules !== this.latest) this.reload(this.latest);
    else this.forgetFuture();
  }

  /** Gives what the world had to drop. It throws, and changes nothing, if the world cannot take the rules. */
  reload(rules: Rules): string[] {
    let losses: string[] = [];
    this.world.reload(rules, (report) => {
      losses = report.losses().map(({ message }) => message);
      return true;
    });
    this.latest = rules;
    this.forgetFuture();
    // Edits that are made in a pause replace each other.
    if (this.edited && this.rulesSince() === this.tick) this.dropEras(this.eras.length - 1);
    this.rules = rules;
    this.beginEra();
    return losses;
  }

  /** A replay of these ticks, which ends early at a change of rules. It is simulated again, with pauses for the page. */
  async replay(from: number, to: number): Promise<Uint8Array> {
    const next = this.eras.find(({ saves }) => saves[0].tick > from)?.saves[0].tick ?? to;
    const inputs = this.inputs.slice(from, Math.min(to, next));
    if (inputs.length === 0) throw new Error(say("nothingYet"));
    const world = this.worldAt(from);
    const recorder = Recorder.create(world, undefined);
    try {
      let pausedAt = performance.now();
      for (const given of inputs) {
        world.step(given);
        recorder.add();
        if (performance.now() - pausedAt < 40) continue;
        await new Promise((resume) => setTimeout(resume));
        pausedAt = performance.now();
      }
      return recorder.bytes();
    } finally {
      recorder.destroy();
      world.destroy();
    }
  }

  destroy(): void {
    this.dropEras(0);
    this.world.destroy();
    this.latest.destroy();
  }

  private eraAt(tick: number): Era {
    return this.eras.findLast(({ saves }) => saves[0].tick <= tick) ?? this.eras[0];
  }

  private worldAt(tick: number): World {
    const { start, saves } = this.eraAt(tick);
    const save = saves.findLast((one) => one.tick <= tick) ?? saves[0];
    const world = World.clone(start);
    // A copy keeps the events of spawning, which explain what a unit began with.
    if (save !== saves[0]) world.load(save.bytes);
    for (const given of this.inputs.slice(save.tick, tick)) world.step(given);
    return world;
  }

  private forgetFuture(): void {
    this.inputs.length = this.tick;
    const era = this.eraAt(this.tick);
    this.dropEras(this.eras.indexOf(era) + 1);
    era.saves = era.saves.filter(({ tick }) => tick <= this.tick);
  }

  private dropEras(first: number): void {
    for (const { start, rules } of this.eras.splice(first)) {
      start.destroy();
      if (rules !== this.latest) rules.destroy();
    }
  }

  private beginEra(): void {
    const { world, rules, tick } = this;
    this.eras.push({ rules, start: World.clone(world), saves: [{ tick, bytes: world.store() }] });
  }
}
