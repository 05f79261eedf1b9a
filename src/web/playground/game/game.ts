// One game: its clock, the player's orders, and what the player is shown.
import type { Input, Ref, Rules, UnitId, UnitView, Verdict, World } from "riposte";
import type { Texts } from "../files";
import { say } from "../words";
import { Catalog, none, same } from "./catalog";
import { Link, type Conditions } from "./link";
import { noteOf, type Note } from "./notes";
import { scenarioOf, unitNames, type Setup } from "./scenario";
import { Scene } from "./scene";
import { Timeline } from "./timeline";

const mostNotes = 200;
/** A slower machine plays in slow motion, and does not fall ever further behind. */
const mostStepsInAFrame = 4;

export class Game {
  readonly timeline: Timeline;
  readonly hero: UnitId;
  readonly team: number;
  /** The scenario's ids for its units. */
  readonly names: Map<UnitId, string>;
  scene: Scene;
  chosen: UnitId;
  notes: Note[] = [];
  /** Heroes' deaths, with the team that lost each. */
  deaths: { tick: number; team: number }[] = [];
  paused = false;
  /** How far the next tick has come, from 0 to 1. */
  share = 0;
  conditions: Conditions = { latency: 0, loss: 0 };
  link?: Link;
  /** By tick, how many of its first inputs were the scenario's own. */
  private readonly scripted: number[] = [];
  private orders: Partial<Input>[] = [];

  /** It takes the rules over. They come from these texts. */
  constructor(
    readonly setup: Setup,
    rules: Rules,
    private readonly texts: Texts,
  ) {
    this.timeline = new Timeline(rules);
    this.scene = new Scene(new Catalog(rules));
    const { world } = this.timeline;
    const [ids, names] = [world.units(), unitNames(texts, setup.mode)];
    this.names = new Map(ids.map((id, i) => [id, names[i]]));
    const type = this.catalog.find("unitType", setup.hero);
    const hero = ids.map((id) => world.unit(id)).find((unit) => unit && same(unit.type, type));
    if (!hero) {
      this.timeline.destroy();
      throw new Error(say("noHero", { hero: setup.hero }));
    }
    this.hero = this.chosen = hero.id;
    this.team = hero.team;
    this.step();
  }

  get catalog(): Catalog {
    return this.scene.catalog;
  }

  /** The world as the player knows it. */
  get world(): World {
    return this.link?.world ?? this.timeline.world;
  }

  get player(): UnitView | undefined {
    return this.scene.figures.get(this.hero)?.unit;
  }

  /** One of the player's attributes; 0 if the rules lack it. */
  value(name: string): number {
    const attribute = this.catalog.find("attribute", name);
    return (attribute.value && this.world.unitValue(this.hero, attribute)) ?? 0;
  }

  /** The input for an `<Order>` of the rules. */
  issuing(order: string, what: Ref = none, more: Partial<Input> = {}): Partial<Input> {
    return { type: "issue", order: this.catalog.find("order", order), what, ...more };
  }

  check(order: Partial<Input>): Verdict {
    return this.world.check({ ...order, unit: this.hero });
  }

  /** An order that will be refused is given all the same, so that the refusal is in the record. */
  give(order: Partial<Input>): void {
    this.orders.push({ ...order, unit: this.hero });
  }

  advance(seconds: number): void {
    if (this.paused) return;
    this.share += seconds * this.catalog.tickRate;
    for (let steps = 0; this.share >= 1 && steps < mostStepsInAFrame; ++steps, --this.share) this.step();
    this.share %= 1;
  }

  setPaused(paused: boolean): void {
    if (this.paused && !paused) {
      if (this.timeline.rules !== this.timeline.latest) this.unlink();
      this.timeline.branch();
      this.forgetFuture();
      if (this.timeline.rules !== this.catalog.rules) this.redraw();
    }
    this.paused = paused;
  }

  /** Pauses at an earlier tick, or at a later one that has not been played over. */
  seek(tick: number): void {
    this.unlink();
    this.paused = true;
    this.timeline.seek(Math.min(Math.max(Math.round(tick), 1), this.timeline.inputs.length));
    this.redraw();
  }

  /** As `Timeline.reload`. */
  reload(rules: Rules): string[] {
    this.unlink();
    const losses = this.timeline.reload(rules);
    this.forgetFuture();
    this.redraw();
    return losses;
  }

  /** The files with which `riposte run moba/game.xml` plays this game again. The rules must not have been edited. */
  asScenario(): Texts {
    const { world, rules, inputs, tick } = this.timeline;
    const hero = this.catalog.find("flag", "Hero");
    const heroes = world.units().flatMap((id) => (world.unitHas(id, hero) ? (world.unit(id) ?? []) : []));
    const orders = inputs.slice(0, tick).map((given, at) => given.slice(this.scripted[at]));
    const played = { rules, inputs: orders, names: this.names, heroes };
    return { ...this.texts, "moba/game.xml": scenarioOf(this.texts, this.setup, played) };
  }

  destroy(): void {
    this.unlink();
    this.timeline.destroy();
  }

  private step(): void {
    const { timeline, conditions } = this;
    if (conditions.latency + conditions.loss > 0) this.link ??= new Link(timeline.world, timeline.rules, this.hero);
    else if (this.link) this.unlink();
    const steps = timeline.world.scenarioInputs();
    // A client that is still joining would drop them.
    const orders = this.link && !this.link.world ? [] : this.orders.splice(0);
    if (!this.link) timeline.world.step([...steps, ...orders]);
    const events = this.link ? this.link.step(steps, orders, conditions) : timeline.world.events();
    this.scripted[timeline.tick] = steps.length;
    timeline.record(timeline.world.inputs());

    this.scene.read(this.world, this.team);
    if (!this.scene.figures.has(this.chosen)) this.chosen = this.hero;
    for (const event of events) {
      this.scene.show(event, this.hero);
      const note = noteOf(event, this.scene, this.hero);
      if (note) this.notes = [...this.notes.slice(1 - mostNotes), note];
      const dead = event.type === "unitDied" && timeline.world.unit(event.unit);
      if (dead && timeline.world.unitHas(dead.id, this.catalog.find("flag", "Hero"))) {
        this.deaths.push({ tick: event.tick, team: dead.team });
      }
    }
  }

  private unlink(): void {
    this.link?.destroy();
    this.link = undefined;
  }

  private forgetFuture(): void {
    const past = ({ tick }: { tick: number }) => tick < this.timeline.tick;
    [this.notes, this.deaths] = [this.notes.filter(past), this.deaths.filter(past)];
  }

  /** After a jump, orders and pictures that named the earlier rules' definitions no longer fit. */
  private redraw(): void {
    const { rules } = this.timeline;
    this.orders = [];
    this.scene = new Scene(rules === this.catalog.rules ? this.catalog : new Catalog(rules));
    this.scene.read(this.world, this.team);
  }
}
