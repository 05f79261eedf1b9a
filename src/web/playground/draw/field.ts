// One frame of the stage: zones, the aim, units, projectiles and what flashes by.
import type { IndicatorView, ProjectileView, ZoneView } from "riposte";
import type { Controls } from "../game/controls";
import type { Game } from "../game/game";
import { between, distance, type Flash } from "../game/scene";
import type { Camera } from "./camera";
import { drawFigure, drawOverhead, place, type Placed } from "./figures";
import { circle, fill, fresh, fullTurn, label, stroke, teamColour, type Pen } from "./paint";

const aimColour = "#8fe3ff";

function traceArea(pen: Pen, camera: Camera, area: ZoneView | IndicatorView): void {
  const { position, end } = area;
  const [x, y, radius] = [camera.x(position.x), camera.y(position.y), area.radius * camera.zoom];
  const heading = Math.atan2(position.y - end.y, end.x - position.x);
  if (area.shape === "circle") return circle(pen, x, y, radius);
  pen.beginPath();
  if (area.shape === "cone") {
    const half = (area.angle * fullTurn) / 720;
    pen.moveTo(x, y);
    pen.arc(x, y, radius, heading - half, heading + half);
  } else {
    const [length, near, far] = [
      distance(position, end) * camera.zoom,
      Math.max(radius, 4),
      Math.max(area.endRadius * camera.zoom, 4),
    ];
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const corner = (along: number, side: number) =>
      pen.lineTo(x + along * cos - side * sin, y + along * sin + side * cos);
    corner(0, near);
    corner(length, far);
    corner(length, -far);
    corner(0, -near);
  }
  pen.closePath();
}

function drawAim(pen: Pen, camera: Camera, { world, hero }: Game, controls: Controls, player: Placed): void {
  const skill = controls.aimedSkill;
  const aim = skill && world.unitAim(hero, skill);
  if (!skill || !aim) return;
  if (aim.hasRange) {
    circle(pen, player.x, player.y, aim.range * camera.zoom);
    stroke(pen, aimColour, 1.5, 0.55);
  }
  const target = aim.kind === "unit" || aim.kind === "any" ? controls.hovered?.unit : undefined;
  const fits = target && world.unitCheckTarget(hero, skill, target.id)?.reason === "none";
  const colour = aim.kind === "unit" && !fits ? "#ff8b94" : aimColour;
  const area = world.unitIndicator(hero, skill, controls.cursor, fits ? target.id : 0);
  if (area?.shown) {
    traceArea(pen, camera, area);
    fill(pen, colour, 0.13);
    stroke(pen, colour, 2, 0.9);
  }
  if (aim.kind === "none" || (area?.shown && aim.kind !== "unit")) return;
  const { x, y } = target?.position ?? controls.cursor;
  pen.beginPath();
  pen.moveTo(player.x, player.y);
  pen.lineTo(camera.x(x), camera.y(y));
  pen.setLineDash([3, 8]);
  stroke(pen, colour, 2.5, 0.9);
  pen.setLineDash([]);
  circle(pen, camera.x(x), camera.y(y), target ? 42 : 10);
  stroke(pen, colour, 2.5);
}

function drawProjectile(pen: Pen, camera: Camera, game: Game, shot: ProjectileView): void {
  const { position, velocity } = shot;
  const at = (seconds: number) =>
    [camera.x(position.x + velocity.x * seconds), camera.y(position.y + velocity.y * seconds)] as const;
  const lag = (game.share - 1) / game.catalog.tickRate;
  const ofSkill = game.catalog.icon(shot.projectile) !== "" || shot.radius >= 20;
  const colour = ofSkill ? game.catalog.colour(shot.projectile) : teamColour(shot.team, game.team);
  const radius = Math.max(shot.radius * camera.zoom, ofSkill ? 9 : 3);
  pen.beginPath();
  pen.moveTo(...at(lag - 0.05));
  pen.lineTo(...at(lag));
  stroke(pen, colour, 1.6 * radius, 0.3);
  circle(pen, ...at(lag), radius);
  fill(pen, colour, 0.85);
  if (!ofSkill) return;
  circle(pen, ...at(lag), 0.45 * radius);
  fill(pen, "#fff");
}

function drawFlash(pen: Pen, camera: Camera, flash: Flash, seconds: number): void {
  const [x, y] = [camera.x(flash.at.x), camera.y(flash.at.y)];
  const left = 1 - seconds / { number: 1.1, ring: 0.4, mark: 0.45, strike: 0.15 }[flash.kind];
  if (left <= 0 || left > 1.2) return;
  if (flash.kind === "number") {
    pen.globalAlpha = Math.min(3 * left, 1);
    const out = 1 - left ** 3;
    label(
      pen,
      flash.text,
      x + 38 + (16 + 14 * flash.drift) * out,
      y + 10 + 24 * flash.drift - 30 * out,
      Math.round(flash.size),
      flash.colour,
    );
    pen.globalAlpha = 1;
  } else if (flash.kind === "strike") {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(camera.x(flash.to.x), camera.y(flash.to.y));
    stroke(pen, flash.colour, 3, 0.7 * left);
  } else {
    circle(pen, x, y, flash.kind === "mark" ? 4 + 14 * left : flash.radius * camera.zoom * (1 - 0.7 * left ** 2));
    stroke(pen, flash.colour, 2.5, Math.min(left, 1));
  }
}

export function drawField(pen: Pen, camera: Camera, game: Game, controls: Controls): void {
  const { scene, share } = game;
  const now = scene.tick + share;
  fresh(pen, camera.width, camera.height);
  pen.lineCap = "round";
  const layerOf = ({ figure: { shape, unit } }: Placed) =>
    unit.id === game.hero ? 3 : shape === "hero" ? 2 : shape === "landmark" ? 0 : 1;
  const placed = [...scene.figures.values()]
    .filter(({ unit, shape }) => camera.shows(unit.position, shape === "building" || unit.id === game.hero ? 900 : 120))
    .map((figure) => {
      const { x, y, z } = between(figure.from, figure.unit.position, share);
      return place(figure, camera.x(x), camera.y(y), z, camera.zoom);
    })
    .sort((a, b) => layerOf(a) - layerOf(b) || a.y - b.y);
  const player = placed.find(({ figure }) => figure.unit.id === game.hero);

  for (const zone of scene.zones) {
    traceArea(pen, camera, zone);
    fill(pen, game.catalog.colour(zone.zone), scene.tick < zone.startsAt ? 0.07 : 0.2);
    stroke(pen, teamColour(zone.team, game.team), 2, 0.8);
  }
  for (const { figure, x, y } of placed) {
    const { team, attackRange, position, alive } = figure.unit;
    if (figure.shape !== "building" || team === game.team || !alive || !player) continue;
    const nearness = 1 - (distance(position, player.figure.unit.position) - attackRange) / 350;
    circle(pen, x, y, attackRange * camera.zoom);
    if (nearness > 0) stroke(pen, "#ff5f6d", 2, 0.5 * Math.min(nearness, 1));
  }
  if (player) drawAim(pen, camera, game, controls, player);
  const { hovered } = controls;
  for (const one of placed) drawFigure(pen, game, one, one.figure === hovered, now);
  for (const shot of scene.projectiles) if (camera.shows(shot.position, 80)) drawProjectile(pen, camera, game, shot);
  for (const one of placed) drawOverhead(pen, game, one, now);
  for (const flash of scene.flashes)
    drawFlash(pen, camera, flash, Math.max(now - flash.tick, 0) / game.catalog.tickRate);
  const cursor = controls.aiming ? "crosshair" : hovered ? "pointer" : "";
  if (pen.canvas.style.cursor !== cursor) pen.canvas.style.cursor = cursor;
}
