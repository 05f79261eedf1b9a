// Turns the mouse and the keys into orders.
import type { Input, Ref, Vec3 } from "riposte";
import type { Camera } from "../draw/camera";
import type { Game } from "./game";
import { distance, drawnRadius, type Figure } from "./scene";

/** For the first six skill slots. */
export const skillKeys = ["Q", "W", "E", "R", "D", "F"];
const itemKeys = ["1", "2", "3", "4", "5", "6"];
const ticksBetweenSteering = 5;

/** A key by its place on the keyboard, so that it is the same under any layout or input method. */
export function keyOf(press: KeyboardEvent): string {
  return press.code.replace(/^(Key|Digit)/, "");
}

export class Controls {
  /** In the stage's pixels. */
  pointer = { x: 0, y: 0 };
  /** The skill or item that is being aimed, by its id, and the key whose release casts it. */
  aiming?: { id: string; key?: string };
  private readonly held = new Set<string>();
  private steeredAt?: number;

  constructor(
    private readonly game: Game,
    private readonly camera: Camera,
  ) {}

  get cursor(): Vec3 {
    return this.camera.toWorld(this.pointer.x, this.pointer.y);
  }

  get aimedSkill(): Ref | undefined {
    const skill = this.aiming && this.game.catalog.find("skill", this.aiming.id);
    return skill?.value ? skill : undefined;
  }

  /** The unit under the cursor. One that the aimed skill can take is preferred, and then a hero. */
  get hovered(): Figure | undefined {
    const { cursor, game, aimedSkill } = this;
    const gap = (figure: Figure) => distance(figure.unit.position, cursor) - drawnRadius(figure);
    const unfit = ({ unit }: Figure) =>
      aimedSkill && game.world.unitCheckTarget(game.hero, aimedSkill, unit.id)?.reason !== "none";
    const rank = (figure: Figure) => gap(figure) - (figure.shape === "hero" ? 25 : 0) + (unfit(figure) ? 1000 : 0);
    const near = [...game.scene.figures.values()].filter(
      (figure) => figure.unit.alive && figure.shape !== "landmark" && gap(figure) < 25,
    );
    return near.sort((a, b) => rank(a) - rank(b))[0];
  }

  /** Casts at once what needs no aim, or would be refused whatever its aim. */
  begin(skill: Ref | undefined, key?: string): void {
    const { world, hero, catalog } = this.game;
    if (!skill?.value) return;
    const ready = world.unitCheckSkill(hero, skill)?.reason === "none";
    this.aiming = { id: catalog.id(skill), key };
    if (!ready || (!key && world.unitAim(hero, skill)?.kind === "none")) this.cast();
  }

  keyDown(press: KeyboardEvent): boolean {
    const { game } = this;
    const key = keyOf(press);
    const skill = game.world.unitSkills(game.hero)[skillKeys.indexOf(key)]?.skill;
    if (key.startsWith("Arrow")) this.held.add(key);
    else if (skill && press.shiftKey) game.give(game.issuing("learn", skill));
    else if (skill) this.begin(skill, key);
    else if (itemKeys.includes(key)) this.begin(game.world.unitItems(game.hero)[itemKeys.indexOf(key)]?.item, key);
    else if (key === "A") this.walk("attackMove", this.cursor, press.shiftKey);
    else if (key === "S") game.give({ type: "stop" });
    else if (key === "B") game.give({ type: "recall" });
    else if (key === "X" && game.catalog.find("order", "refresh").value) game.give(game.issuing("refresh"));
    else if (key === "Space") [this.camera.lookingAt, game.chosen] = [undefined, game.hero];
    else if (key === "Escape" && this.aiming) this.aiming = undefined;
    else return false;
    return true;
  }

  keyUp(press: KeyboardEvent): void {
    this.held.delete(keyOf(press));
    if (this.aiming?.key === keyOf(press)) this.cast();
  }

  buttonDown({ button, shiftKey }: PointerEvent): void {
    const { game, hovered } = this;
    if (button === 0) {
      if (this.aiming) this.cast();
      else game.chosen = hovered?.unit.id ?? game.hero;
    } else if (button === 2) {
      this.aiming = undefined;
      if (hovered?.shape === "loot") {
        const pickUp = game.issuing("pick_up", undefined, { target: hovered.unit.id });
        if (game.check(pickUp).reason === "outOfRange") this.walk("move", hovered.unit.position, shiftKey);
        else game.give(pickUp);
      } else if (hovered && hovered.unit.team !== game.team) {
        game.give({ type: "attack", target: hovered.unit.id, queued: shiftKey });
        game.chosen = hovered.shape === "hero" ? hovered.unit.id : game.chosen;
        this.mark(hovered.unit.position, "#ff6672");
      } else {
        this.walk("move", this.cursor, shiftKey);
        this.steeredAt = shiftKey ? undefined : game.scene.tick;
      }
    }
  }

  buttonUp(): void {
    this.steeredAt = undefined;
  }

  /** The page will not hear of keys that are released while it lacks the focus. */
  releaseAll(): void {
    this.held.clear();
    this.aiming = this.steeredAt = undefined;
  }

  walk(type: "move" | "attackMove", point: Vec3, queued = false): void {
    this.game.give({ type, queued, ...this.at(point) });
    this.mark(point, type === "move" ? "#7be8a8" : "#ff6672");
  }

  /** Goes on with what is held down. */
  frame(seconds: number): void {
    const { game, camera, held } = this;
    const along = (less: string, more: string) => (Number(held.has(more)) - Number(held.has(less))) * 2400 * seconds;
    if (held.size > 0) {
      const { x, y } = camera.lookingAt ?? camera.middle;
      camera.lookingAt = { x: x + along("ArrowLeft", "ArrowRight"), y: y + along("ArrowDown", "ArrowUp"), z: 0 };
    }
    if (this.steeredAt === undefined || game.scene.tick < this.steeredAt + ticksBetweenSteering) return;
    this.steeredAt = game.scene.tick;
    const order = { type: "move", ...this.at(this.cursor) } as const;
    if (game.check(order).reason === "none") game.give(order);
  }

  private cast(): void {
    const { game, aimedSkill: what, hovered, cursor } = this;
    this.aiming = undefined;
    if (!what) return;
    const kind = game.world.unitAim(game.hero, what)?.kind;
    const takesSelf = game.world.unitCheckTarget(game.hero, what, game.hero)?.reason === "none";
    const target =
      kind === "unit" || kind === "any" ? (hovered?.unit.id ?? (takesSelf && kind === "unit" ? game.hero : 0)) : 0;
    const point = kind === "none" || kind === "unit" || target ? {} : this.at(cursor);
    game.give({ type: "cast", what, target, approach: kind === "unit" || kind === "point", ...point });
    if (hovered?.shape === "hero" && kind !== "none") game.chosen = hovered.unit.id;
  }

  private at({ x, y }: Vec3): Partial<Input> {
    return { hasPoint: true, point: { x: Math.round(x), y: Math.round(y), z: 0 } };
  }

  private mark(at: Vec3, colour: string): void {
    this.game.scene.flashes.push({ kind: "mark", tick: this.game.scene.tick, at, colour });
  }
}
