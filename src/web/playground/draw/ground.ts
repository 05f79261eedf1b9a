// The map and its fog. They are elements that slide under the stage, so a frame draws none of them again.
import type { CellGrid, CellView, Rules, WallView, World } from "riposte";
import type { Camera } from "./camera";
import { blank, circle, fill, polygon, stroke, type Pen } from "./paint";

const tilePixels = 384;
const tileSide = 640;
const mostTiles = 120;
const grass = "#1b2c2a";
/** By the symbol of an open cell. */
const surfaces: Record<string, string | undefined> = { "=": "#3a3c34", "~": "#1a3d52", _: "#2c3442" };
/** Of the fog, out of 255. Rock is never shaded, as it goes on past the map. */
const darkness = { open: 135, brush: 135, tree: 95, wall: 0 };
const outside: CellView = { ground: "wall", symbol: 35 };

/** A steady number from 0 to 1 for a cell. */
function scatter(column: number, row: number, salt: number): number {
  const value = Math.sin(column * 127.1 + row * 311.7 + salt * 74.7) * 43758.5453;
  return value - Math.floor(value);
}

export class Ground {
  /** For rules with no map, a stretch of open cells. */
  readonly grid: CellGrid;
  /** A pixel for each cell, dark where the team cannot see, with the top row first. */
  readonly fog: Pen;
  readonly element = Object.assign(document.createElement("div"), { className: "ground" });
  private readonly cells: CellView[];
  private readonly walls: WallView[];
  private readonly tiles = new Map<string, HTMLCanvasElement>();
  private readonly seen: Uint8Array;
  private readonly shade: ImageData;

  constructor(readonly rules: Rules) {
    const map = rules.map();
    const grid = (this.grid =
      map.columns > 0 ? map : { low: { x: -3200, y: -1600, z: 0 }, cell: 100, columns: 64, rows: 32 });
    this.cells = Array.from({ length: grid.columns * grid.rows }, (_, i) =>
      grid === map
        ? (rules.cell(i % grid.columns, Math.floor(i / grid.columns)) ?? outside)
        : { ground: "open", symbol: 46 },
    );
    this.walls = rules.walls();
    this.seen = new Uint8Array(this.cells.length);
    this.fog = blank(grid.columns, grid.rows);
    this.shade = this.fog.createImageData(grid.columns, grid.rows);
    const [width, height] = [grid.columns * grid.cell, grid.rows * grid.cell];
    this.fog.canvas.className = "fog";
    this.place(this.fog.canvas, grid.low.x, grid.low.y + height, width, height);
  }

  readFog(world: World, team: number): void {
    const { seen, shade, grid } = this;
    if (!this.rules.hasVision()) return;
    world.fog(team, grid, seen);
    for (let i = 0; i < seen.length; ++i) {
      const at = 4 * ((grid.rows - 1 - Math.floor(i / grid.columns)) * grid.columns + (i % grid.columns));
      shade.data[at + 2] = 12;
      // Half way to the new value, so that the edge glides.
      shade.data[at + 3] = (shade.data[at + 3] + (seen[i] ? 0 : darkness[this.cells[i].ground])) >> 1;
    }
    this.fog.putImageData(shade, 0, 0);
  }

  /** Slides into place, and paints the tiles that have come into sight, or at most one that soon may. */
  follow(camera: Camera): void {
    const scale = (camera.zoom * tileSide) / tilePixels;
    this.element.style.transform = `translate(${camera.x(0)}px, ${camera.y(0)}px) scale(${scale})`;
    const [first, last] = [camera.toWorld(0, camera.height), camera.toWorld(camera.width, 0)];
    const wanted = new Set<string>();
    let painted = false;
    for (let x = Math.floor(first.x / tileSide - 0.5); x < last.x / tileSide + 0.5; ++x) {
      for (let y = Math.floor(first.y / tileSide - 0.5); y < last.y / tileSide + 0.5; ++y) {
        const key = `${x} ${y}`;
        wanted.add(key);
        const middle = { x: (x + 0.5) * tileSide, y: (y + 0.5) * tileSide, z: 0 };
        if (this.tiles.has(key) || (painted && !camera.shows(middle, (camera.zoom * tileSide) / 2))) continue;
        this.tiles.set(key, this.tile(x * tileSide, y * tileSide));
        painted = true;
      }
    }
    for (const [key, tile] of this.tiles.size > mostTiles ? this.tiles : []) {
      if (!wanted.has(key) && this.tiles.delete(key)) tile.remove();
    }
  }

  /** The whole map in flat colours, a pixel for each cell. */
  overview(): HTMLCanvasElement {
    const { columns, rows } = this.grid;
    const pen = blank(columns, rows);
    const flat = { wall: "#0c1118", tree: "#12241e", brush: "#2f6347", open: "#27403b" };
    this.cells.forEach(({ ground, symbol }, i) => {
      const surface = { "=": "#565c50", "~": "#27597a", _: "#414c60" }[String.fromCharCode(symbol)];
      pen.fillStyle = surface ?? flat[ground];
      pen.fillRect(i % columns, rows - 1 - Math.floor(i / columns), 1, 1);
    });
    return pen.canvas;
  }

  private place(canvas: HTMLCanvasElement, left: number, top: number, width: number, height: number): void {
    const pixels = (length: number) => `${(length * tilePixels) / tileSide}px`;
    Object.assign(canvas.style, {
      left: pixels(left),
      top: pixels(-top),
      width: pixels(width),
      height: pixels(height),
    });
    this.element.append(canvas);
  }

  private cellAt(column: number, row: number): CellView {
    const { columns, rows } = this.grid;
    return column < 0 || row < 0 || column >= columns || row >= rows ? outside : this.cells[row * columns + column];
  }

  private tile(left: number, bottom: number): HTMLCanvasElement {
    // Neighbours overlap a little, so that no seam shows at any zoom.
    const side = tileSide + tileSide / 192;
    const scale = (devicePixelRatio * tilePixels) / tileSide;
    const sheet = new OffscreenCanvas(Math.round(side * scale), Math.round(side * scale));
    const pen = sheet.getContext("2d") as unknown as Pen;
    pen.setTransform(scale, 0, 0, -scale, -left * scale, (bottom + side) * scale);
    pen.fillStyle = grass;
    pen.fillRect(left - 9, bottom - 9, side + 18, side + 18);

    const { low, cell } = this.grid;
    const each = (visit: (one: CellView, x: number, y: number, column: number, row: number) => void) => {
      for (let row = Math.floor((bottom + side - low.y) / cell) + 1; low.y + (row + 2) * cell > bottom; --row) {
        for (let column = Math.floor((left - low.x) / cell) - 1; low.x + (column - 1) * cell < left + side; ++column) {
          visit(this.cellAt(column, row), low.x + column * cell, low.y + row * cell, column, row);
        }
      }
    };
    /** All the cells of a kind as one shape with round corners. */
    const patch = (of: (one: CellView) => boolean, colour: string, grown: number, drop = 0, opacity = 1) => {
      pen.beginPath();
      each((one, x, y, column, row) => {
        if (!of(one)) return;
        const free = (dx: number, dy: number) =>
          !of(this.cellAt(column + dx, row)) && !of(this.cellAt(column, row + dy));
        const corners = [free(-1, -1), free(1, -1), free(1, 1), free(-1, 1)].map((round) => (round ? cell / 2.2 : 0));
        pen.roundRect(x - grown, y - grown - drop, cell + 2 * grown, cell + 2 * grown, corners);
      });
      fill(pen, colour, opacity);
    };
    for (const [symbol, colour = grass] of Object.entries(surfaces)) {
      patch((one) => one.symbol === symbol.charCodeAt(0), colour, 14, 0, 0.35);
      patch((one) => one.symbol === symbol.charCodeAt(0), colour, 1);
    }
    each((one, x, y, column, row) => this.texture(pen, one, x, y, (salt) => scatter(column, row, salt)));
    const rock = (one: CellView) => one.ground === "wall";
    patch(rock, "#000", 8, 26, 0.3);
    patch(rock, "#0b1016", 5, 14);
    patch(rock, "#46556c", 5);
    patch(rock, "#141b26", 1);
    patch((one) => one.ground === "brush", "#1c4232", 2);
    each((one, x, y, column, row) => this.cover(pen, one, x, y, (salt) => scatter(column, row, salt)));
    for (const { low: from, high: to } of this.walls) {
      pen.beginPath();
      pen.rect(from.x, from.y, to.x - from.x, to.y - from.y);
      fill(pen, "#1a222e");
      stroke(pen, "#39465a", 4);
    }
    // A canvas that can still be drawn on costs the main thread time in every frame.
    const tile = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
    tile.getContext("bitmaprenderer")?.transferFromImageBitmap(sheet.transferToImageBitmap());
    this.place(tile, left, bottom + side, side, side);
    return tile;
  }

  private texture(pen: Pen, { symbol }: CellView, x: number, y: number, chance: (salt: number) => number): void {
    const { cell } = this.grid;
    const [spotX, spotY] = [x + (0.2 + 0.5 * chance(1)) * cell, y + (0.2 + 0.6 * chance(2)) * cell];
    const surface = String.fromCharCode(symbol);
    pen.beginPath();
    if (surface === "_") {
      pen.roundRect(x + 4, y + 4, cell - 8, cell - 8, 8);
      fill(pen, "#fff", 0.015 + 0.025 * chance(3));
    } else if (surface === "=" && chance(4) > 0.72) {
      const [across, down] = [(0.3 + 0.25 * chance(3)) * cell, (0.22 + 0.2 * chance(5)) * cell];
      pen.roundRect(x + 0.4 * chance(1) * cell, y + 0.5 * chance(2) * cell, across, down, 9);
      fill(pen, chance(6) < 0.5 ? "#000" : "#fff", chance(6) < 0.5 ? 0.07 : 0.035);
    } else if (chance(4) < 0.45) {
      if (surface === "~") pen.roundRect(spotX - 12, spotY, 24 + 22 * chance(3), 4, 2);
      else if (surface === "=") pen.ellipse(spotX, spotY, 7 + 9 * chance(3), 5 + 4 * chance(5), 0, 0, 7);
      else for (const blade of [-8, 0, 8]) pen.roundRect(spotX + blade, spotY, 3, blade ? 9 : 15, 2);
      fill(pen, surface === "~" ? "#9fdcff" : surface === "=" ? "#fff" : "#8fe0a8", surface === "=" ? 0.04 : 0.1);
    }
  }

  private cover(pen: Pen, { ground }: CellView, x: number, y: number, chance: (salt: number) => number): void {
    const { cell } = this.grid;
    if (ground === "tree") {
      const [midX, midY] = [x + (0.42 + 0.16 * chance(1)) * cell, y + (0.42 + 0.16 * chance(2)) * cell];
      const radius = (0.56 + 0.12 * chance(3)) * cell;
      circle(pen, midX + 5, midY - 14, radius);
      fill(pen, "#050a0a", 0.55);
      circle(pen, midX, midY, radius);
      fill(pen, chance(4) < 0.5 ? "#143328" : "#16392f");
      circle(pen, midX - 0.18 * radius, midY + 0.22 * radius, 0.62 * radius);
      fill(pen, "#5fd08a", 0.09);
    } else if (ground === "wall" && chance(1) < 0.55) {
      const [midX, midY] = [x + (0.35 + 0.3 * chance(2)) * cell, y + (0.35 + 0.3 * chance(3)) * cell];
      polygon(pen, midX, midY, (0.14 + 0.2 * chance(4)) * cell, 5, 6 * chance(5));
      fill(pen, "#7f95b8", 0.03 + 0.05 * chance(6));
    } else if (ground === "brush") {
      pen.beginPath();
      for (let i = 0; i < 9; ++i) {
        const [rootX, rootY] = [x + (0.08 + 0.84 * chance(i)) * cell, y + 0.8 * chance(i + 20) * cell];
        pen.moveTo(rootX - 5, rootY);
        pen.lineTo(rootX + 14 * (chance(i + 40) - 0.5), rootY + 32);
        pen.lineTo(rootX + 5, rootY);
      }
      fill(pen, "#4c9a68", 0.5);
    }
  }
}
