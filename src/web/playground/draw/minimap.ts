// The whole map in a corner.
import type { Vec3 } from "riposte";
import type { Game } from "../game/game";
import type { Camera } from "./camera";
import type { Ground } from "./ground";
import { circle, drawIcon, fill, fresh, ink, polygon, stamp, stroke, teamColour, type Pen } from "./paint";

const width = 256;

export class Minimap {
  private readonly overview: HTMLCanvasElement;
  private readonly height: number;

  constructor(private readonly ground: Ground) {
    this.overview = ground.overview();
    this.height = Math.min((width * ground.grid.rows) / ground.grid.columns, 170);
  }

  /** The point at a share of its width and of its height. */
  pointAt(across: number, down: number): Vec3 {
    const { low, cell, columns, rows } = this.ground.grid;
    return { x: low.x + across * columns * cell, y: low.y + (1 - down) * rows * cell, z: 0 };
  }

  draw(pen: Pen, game: Game, camera: Camera): void {
    const { height, ground } = this;
    const { low, cell, columns, rows } = ground.grid;
    const at = ({ x, y }: Vec3) =>
      [((x - low.x) / cell / columns) * width, (1 - (y - low.y) / cell / rows) * height] as const;
    fresh(pen, width, height);
    for (const layer of [this.overview, ground.fog.canvas]) {
      pen.imageSmoothingEnabled = layer !== this.overview;
      pen.drawImage(layer, 0, 0, width, height);
    }
    const figures = [...game.scene.figures.values()].filter(({ unit, shape }) => unit.alive && shape !== "landmark");
    for (const { unit, shape } of figures) {
      const [[x, y], colour] = [at(unit.position), teamColour(unit.team, game.team)];
      pen.fillStyle = colour;
      if (shape !== "building") {
        pen.fillRect(Math.round(x) - 1, Math.round(y) - 1, 2, 2);
        continue;
      }
      stamp(pen, `tower ${colour} ${unit.radius > 100}`, x, y, [14, 14], (own) => {
        polygon(own, 0, 0, unit.radius > 100 ? 5.5 : 3.5, 4, 0);
        stroke(own, ink, 2);
        fill(own, colour);
      });
    }
    for (const { unit } of figures.filter(({ shape }) => shape === "hero")) {
      const colour = unit.id === game.hero ? "#f2c75c" : teamColour(unit.team, game.team);
      const [icon, name] = [game.catalog.icon(unit.type), game.catalog.name(unit.type)];
      stamp(pen, `pin ${icon} ${name} ${colour}`, ...at(unit.position), [18, 18], (own) => {
        circle(own, 0, 0, 7);
        fill(own, ink);
        stroke(own, colour, 1.5);
        drawIcon(own, icon, name, 10, colour);
      });
    }
    const [[left, top], [right, bottom]] = [at(camera.toWorld(0, 0)), at(camera.toWorld(camera.width, camera.height))];
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    stroke(pen, "#fff", 1, 0.55);
  }
}
