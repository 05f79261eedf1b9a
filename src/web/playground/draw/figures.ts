// Units, and the bars and labels above them.
import type { Game } from "../game/game";
import { drawnRadius, type Figure } from "../game/scene";
import { say } from "../words";
import {
  circle,
  drawIcon,
  fill,
  font,
  fullTurn,
  ink,
  label,
  polygon,
  stamp,
  stroke,
  teamColour,
  type Pen,
} from "./paint";

/** A figure's place on the stage in this frame. */
export interface Placed {
  figure: Figure;
  x: number;
  y: number;
  /** Pixels above the ground. */
  lift: number;
  radius: number;
}

function dim(colour: string, percent: number): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${ink})`;
}

/** A hero is round, a building has eight sides, a monster or a summon six, and an item four. */
function drawToken(pen: Pen, { catalog }: Game, { figure, x, y, lift, radius }: Placed, team: string): void {
  const { shape, unit } = figure;
  const [icon, name] = [catalog.icon(unit.type), catalog.name(unit.type)];
  const tint = shape === "hero" ? catalog.colour(unit.type) : team;
  const size = 2 * radius + 8;
  stamp(pen, `${shape} ${icon} ${name} ${team} ${tint} ${unit.alive}`, x, y - lift, [size, size], (own) => {
    const outline = (reach: number) => {
      if (shape === "hero") circle(own, 0, 0, reach);
      else
        polygon(
          own,
          0,
          0,
          reach,
          shape === "building" ? 8 : shape === "loot" ? 4 : 6,
          shape === "building" ? fullTurn / 16 : 0,
        );
    };
    if (!unit.alive) return drawIcon(own, "death-skull", "", radius, dim(team, 55));
    outline(radius);
    stroke(own, ink, 7);
    fill(own, dim(tint, 24));
    stroke(own, team, shape === "hero" ? 3.5 : 2.5);
    if (shape === "building") {
      outline(0.8 * radius);
      fill(own, dim(team, 12));
      stroke(own, team, 1, 0.4);
    }
    drawIcon(own, icon, name, (shape === "building" ? 1.05 : 1.3) * radius, tint);
  });
}

export function drawFigure(pen: Pen, game: Game, placed: Placed, hovered: boolean, now: number): void {
  const { figure, x, y, lift, radius } = placed;
  const { unit, shape, conditions } = figure;
  const team = teamColour(unit.team, game.team);
  const facing = (-unit.facing * fullTurn) / 360;
  if (!unit.alive) return shape === "hero" ? drawToken(pen, game, placed, team) : undefined;

  if (shape === "landmark") {
    const icon = game.catalog.icon(unit.type);
    return stamp(pen, `landmark ${icon} ${team}`, x, y, [2 * radius + 4, 2 * radius + 4], (own) => {
      circle(own, 0, 0, radius);
      fill(own, team, 0.07);
      stroke(own, team, 2, 0.3);
      own.globalAlpha = 0.3;
      drawIcon(own, icon, "", 1.2 * radius, team);
    });
  }
  stamp(pen, "shadow", x, y + 0.3 * radius, [2.4 * radius, 2.2 * radius], (own) => {
    own.ellipse(0, 0, 1.12 * radius, radius, 0, 0, fullTurn);
    fill(own, "#000", 0.35);
  });
  if (hovered || unit.id === game.chosen) {
    circle(pen, x, y, radius + 12);
    stroke(pen, unit.id === game.hero ? "#f2c75c" : "#fff", 1.5, hovered ? 0.9 : 0.5);
  }
  if (shape === "creep") {
    // One that shoots is a triangle, and one that strikes a diamond.
    const [sides, turn] = [unit.attackRange > 250 ? 3 : 4, (Math.round(unit.facing / 15) * -fullTurn) / 24];
    stamp(pen, `creep ${sides} ${turn} ${team}`, x, y - lift, [2.4 * radius + 6, 2.4 * radius + 6], (own) => {
      polygon(own, 0, 0, 1.15 * radius, sides, turn);
      own.lineJoin = "round";
      stroke(own, ink, 5);
      fill(own, dim(team, 50));
      stroke(own, team, 1.5);
    });
  } else {
    if (shape === "hero") {
      polygon(pen, x + (radius + 3) * Math.cos(facing), y - lift + (radius + 3) * Math.sin(facing), 8, 3, facing);
      fill(pen, unit.id === game.hero ? "#f2c75c" : team);
    }
    drawToken(pen, game, placed, team);
  }
  if (now - figure.hurtAt < 3) {
    circle(pen, x, y - lift, shape === "creep" ? 0.8 * radius : radius);
    fill(pen, "#fff", 0.1 * (3 - now + figure.hurtAt));
  }
  conditions.slice(0, 2).forEach(({ colour }, i) => {
    const reach = radius + 6 + 5 * i;
    pen.setLineDash([(reach * fullTurn) / 10, (reach * fullTurn) / 15]);
    pen.lineDashOffset = now * (i ? -1.5 : 1.5);
    circle(pen, x, y - lift, reach);
    stroke(pen, colour, 3);
    pen.setLineDash([]);
  });
}

function bar(pen: Pen, left: number, top: number, width: number, height: number, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(left, top, Math.max(Math.round(width), 0), height);
}

function drawConditions(pen: Pen, { conditions }: Figure, x: number, y: number): void {
  conditions.slice(0, 3).forEach(({ word, icon, colour }, i) => {
    const text = say(word).toUpperCase();
    stamp(pen, `condition ${text}`, x, y - 22 * i, [150, 22], (own) => {
      Object.assign(own, { font: font(11, 750), textBaseline: "middle" });
      const width = own.measureText(text).width + 32;
      own.roundRect(-width / 2, -10, width, 20, 10);
      fill(own, colour);
      own.fillStyle = ink;
      own.fillText(text, 24 - width / 2, 0.5);
      own.translate(13 - width / 2, 0);
      drawIcon(own, icon, "", 15, ink);
    });
  });
}

export function drawOverhead(pen: Pen, game: Game, { figure, x, y, lift, radius }: Placed, now: number): void {
  const { unit, shape, maxHealth, cast } = figure;
  const { catalog } = game;
  const hero = shape === "hero";
  if (!unit.alive || shape === "loot" || shape === "landmark" || (shape === "creep" && unit.health >= maxHealth))
    return;
  const [width, height] = hero ? [76, 8] : shape === "building" ? [84, 6] : shape === "creep" ? [26, 3] : [44, 4];
  const [left, top] = [Math.round(x - width / 2 + (hero ? 9 : 0)), Math.round(y - lift - radius - (hero ? 28 : 13))];
  const perHealth = width / (Math.max(maxHealth, unit.health + unit.shield) || 1);
  bar(pen, left - 1, top - 1, width + 2, height + (hero ? 6 : 2), ink);
  bar(pen, left, top, Math.min(figure.recentHealth * perHealth, width), height, "#f6e7c8");
  bar(pen, left, top, (unit.health + unit.shield) * perHealth, height, "#dfe7f2");
  bar(
    pen,
    left,
    top,
    unit.health * perHealth,
    height,
    unit.id === game.hero ? "#5fd98a" : teamColour(unit.team, game.team),
  );
  if (!hero) return shape === "creep" ? undefined : drawConditions(pen, figure, x, top - 14);

  const notch = maxHealth > 4000 ? maxHealth / 10 : 250;
  for (let health = notch; health < unit.health; health += notch)
    bar(pen, left + Math.round(health * perHealth), top, 1, 5, "#0a0e1499");
  bar(pen, left, top + height + 1, (width * unit.mana) / (figure.maxMana || Infinity), 3, "#6f8cff");
  bar(pen, left - 19, top - 1, 18, 14, ink);
  label(pen, String(unit.level), left - 10, top + 6, 10, "#f2c75c");
  label(pen, catalog.name(unit.type), x, top - 11, 12, "#e9eef6");
  drawConditions(pen, figure, x, top - 32);

  figure.buffs.slice(0, 4).forEach(({ buff, debuff }, i) => {
    const [icon, name] = [catalog.icon(buff), catalog.name(buff)];
    stamp(pen, `buff ${icon} ${name} ${debuff}`, left + width + 11 + 17 * i, top + 6, [16, 16], (own) => {
      own.roundRect(-7.5, -7.5, 15, 15, 3);
      fill(own, debuff ? "#4a1820" : "#143826");
      drawIcon(own, icon, name, 12, debuff ? "#ffb3ba" : "#a9f0c4");
    });
  });
  if (cast && cast.to > cast.from) {
    const below = Math.round(y + radius + 16);
    bar(pen, Math.round(x) - 33, below - 1, 66, 6, ink);
    bar(pen, Math.round(x) - 32, below, 64 * Math.min((now - cast.from) / (cast.to - cast.from), 1), 4, "#f2c75c");
    label(pen, cast.label, x, below + 15, 11, "#f2c75c");
  }
}

export function place(figure: Figure, x: number, y: number, z: number, zoom: number): Placed {
  return { figure, x, y, lift: 0.6 * z * zoom, radius: Math.round(drawnRadius(figure) * zoom) };
}
