// What the player's team sees, read from the world once a tick so that frames need not ask.
import { never, type ProjectileView, type Ref, type UnitId, type UnitView } from "riposte";
import type { Vec3, World, WorldEvent, ZoneView } from "riposte";
import { say } from "../words";
import { conditions, same, type Catalog, type Condition } from "./catalog";

export type Shape = "hero" | "building" | "creep" | "loot" | "landmark" | "other";

export interface Figure {
  unit: UnitView;
  shape: Shape;
  /** Where it was a tick ago. */
  from: Vec3;
  maxHealth: number;
  maxMana: number;
  /** Follows its health down slowly, to show what was just lost. */
  recentHealth: number;
  hurtAt: number;
  conditions: Condition[];
  buffs: { buff: Ref; debuff: boolean }[];
  cast?: { label: string; from: number; to: number };
}

/** Something brief that an event or an order leaves on the field. */
export type Flash = { tick: number; at: Vec3; colour: string } & (
  | { kind: "number"; text: string; size: number; drift: number }
  | { kind: "ring"; radius: number }
  | { kind: "mark" }
  | { kind: "strike"; to: Vec3 }
);

const damageColours: Record<string, string | undefined> = { physical: "#ffb067", magical: "#b79bff" };

export function between(from: Vec3, to: Vec3, share: number): Vec3 {
  const mix = (a: number, b: number) => a + (b - a) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), z: mix(from.z, to.z) };
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** How large it is drawn, which for small bodies is more than the rules' radius. */
export function drawnRadius({ shape, unit }: Figure): number {
  return Math.max(unit.radius, { hero: 42, building: 70, creep: 21, loot: 22, landmark: 130, other: 28 }[shape]);
}

export class Scene {
  tick = 0;
  figures = new Map<UnitId, Figure>();
  projectiles: ProjectileView[] = [];
  zones: ZoneView[] = [];
  flashes: Flash[] = [];

  constructor(readonly catalog: Catalog) {}

  read(world: World, team: number): void {
    const { catalog } = this;
    const before = this.figures;
    this.tick = world.view().tick;
    this.figures = new Map();
    for (const id of world.units()) {
      const unit = world.unit(id);
      if (!unit) continue;
      const has = (flag: string) =>
        catalog.find("flag", flag).value > 0 && world.unitHas(id, catalog.find("flag", flag));
      const known = before.get(id);
      const shape = known && same(known.unit.type, unit.type) ? known.shape : this.shapeOf(unit, has);
      if (!shape || (unit.team !== team && shape !== "landmark" && !world.teamSees(team, id))) continue;
      const value = (name: string) => world.unitValue(id, catalog.find("attribute", name)) ?? 0;
      const hero = shape === "hero";
      const flagged = shape !== "building" && unit.alive && (hero || has("Control"));
      this.figures.set(id, {
        unit,
        shape,
        from: known && distance(known.unit.position, unit.position) < 200 ? known.unit.position : unit.position,
        maxHealth: value("maxHealth"),
        maxMana: hero ? value("maxMana") : 0,
        recentHealth: Math.max(unit.health, (known?.recentHealth ?? 0) - (known?.maxHealth ?? 0) / 90),
        hurtAt: known?.hurtAt ?? -Infinity,
        conditions: flagged ? conditions.filter(({ flag }) => has(flag)) : [],
        buffs: hero ? world.unitBuffs(id).filter(({ hidden, endsAt }) => !hidden && endsAt !== never) : [],
        cast: hero ? this.castOf(world, unit, known) : undefined,
      });
    }
    const seen = (body: ProjectileView | ZoneView) =>
      body.team === team || world.teamSeesPoint(team, body.position, body.radius);
    this.projectiles = world.projectiles().filter(seen);
    this.zones = world.zones().filter(seen);
    this.flashes = this.flashes.filter(({ tick }) => this.tick - tick < 1.2 * catalog.tickRate);
  }

  /** Numbers rise only for what the player deals or takes. */
  show(event: WorldEvent, player: UnitId): void {
    const { catalog, tick, flashes } = this;
    const [figure, other] = [this.figures.get(event.unit), this.figures.get(event.other)];
    if (!figure) return;
    const at = figure.unit.position;
    const own = event.unit === player || event.other === player;
    const rise = (text: string, colour: string, size = 15) =>
      flashes.push({ kind: "number", tick, at, text, colour, size, drift: Number(event.key % 9n) / 4 - 1 });
    const ring = (colour: string, radius: number) => flashes.push({ kind: "ring", tick, at, colour, radius });
    const amount = Math.round(event.amount);
    switch (event.type) {
      case "damaged": {
        figure.hurtAt = tick;
        const colour = event.unit === player ? "#ff6672" : (damageColours[catalog.id(event.what)] ?? "#ffffff");
        // Pellets and the like rise as one number.
        const twin = own
          ? flashes.findIndex((one) => one.kind === "number" && one.at === at && one.colour === colour)
          : -1;
        const total =
          amount + Number((twin < 0 ? undefined : (flashes.splice(twin, 1)[0] as { text: string }))?.text ?? 0);
        if (own && total > 0) rise(String(total), colour, 14 + Math.min(total / 25, 12));
        if (other?.shape === "hero" && other.unit.attackRange < 400 && event.by.kind === "weapon") {
          flashes.push({ kind: "strike", tick, at: other.unit.position, to: at, colour: "#ffe9c4" });
        }
        break;
      }
      case "healed":
        if (own && amount >= figure.maxHealth / 50) rise(`+${amount}`, "#6fe39a");
        break;
      case "resourceChanged":
        if (own && amount >= 20 && catalog.id(event.what) === "gold") rise(`+${amount}`, "#f2c75c", 13);
        break;
      case "buffRefused":
      case "hitBlocked":
        if (own) rise(event.reason === "immune" ? say("immune") : catalog.reason(event), "#f4e3b0", 14);
        break;
      case "castCommitted":
        ring(catalog.colour(event.what), 110);
        break;
      case "levelChanged":
        if (figure.shape === "hero" && event.what.value === 0) ring("#f2c75c", 160);
        break;
      case "unitDied":
      case "teleported":
        ring("#ffffff", 2.2 * drawnRadius(figure));
        break;
    }
  }

  /** Undefined for what is only machinery, such as the referee. */
  private shapeOf(unit: UnitView, has: (flag: string) => boolean | undefined): Shape | undefined {
    if (has("Hero")) return "hero";
    if (has("Building")) return "building";
    if (has("Loot")) return "loot";
    if (has("Creep") && unit.radius < 25) return "creep";
    if (!has("Untargetable") || unit.owner !== 0) return "other";
    return this.catalog.icon(unit.type) ? "landmark" : undefined;
  }

  private castOf(world: World, unit: UnitView, known?: Figure): Figure["cast"] {
    if (unit.recallEndsAt > this.tick && unit.recallEndsAt !== never) {
      const from = known?.cast?.to === unit.recallEndsAt ? known.cast.from : this.tick - 1;
      return { label: say("recalling"), from, to: unit.recallEndsAt };
    }
    const cast = world.unitVisibleCast(unit.id);
    if (!cast?.skill.value) return undefined;
    const to = [cast.commitsAt, cast.endsAt].find((tick) => tick >= this.tick && tick !== never);
    return { label: this.catalog.name(cast.skill), from: cast.startedAt, to: to ?? this.tick };
  }
}
