// A game is a stock scenario with the player's hero put in; and a game that was played can become a scenario again.
import { loadRules, type Input, type Rules, type UnitView } from "riposte";
import type { Texts } from "../files";

export const modes = { range: "moba/range.xml", match: "moba/match.xml" } as const;
export type Mode = keyof typeof modes;

export interface Setup {
  mode: Mode;
  /** The id of a unit type. */
  hero: string;
}

function parsed(text: string): Document {
  return new DOMParser().parseFromString(text, "application/xml");
}

function unitsIn(text: string): Element[] {
  return [...(parsed(text).querySelector("Scenario")?.querySelectorAll(":scope > Unit") ?? [])];
}

/** The types for which the match has a bot. */
export function heroesIn(texts: Texts): string[] {
  const types = unitsIn(texts[modes.match]).map((unit) => unit.getAttribute("type") ?? "");
  return [...new Set(types.filter((type) => type.endsWith("_bot")).map((type) => type.slice(0, -4)))].sort();
}

/** The hero takes the place of the unit called "player" or else of its own bot. No line moves. */
function withHero(text: string, hero: string): string {
  const tags = text.match(/<Unit\s[^>]*>/g) ?? [];
  const valueIn = (tag: string, name: string) => new RegExp(`\\s${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2];
  const own =
    tags.find((tag) => valueIn(tag, "id") === "player") ?? tags.find((tag) => valueIn(tag, "type") === `${hero}_bot`);
  const type = hero.replace(/[&<"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
  return own ? text.replace(own, () => own.replace(/(?<=\stype\s*=\s*)(["']).*?\1/, () => `"${type}"`)) : text;
}

export function loadGame(texts: Texts, { mode, hero }: Setup): ReturnType<typeof loadRules> {
  const root = modes[mode];
  return loadRules(root, (path) => {
    if (!Object.hasOwn(texts, path)) return undefined;
    return path === root ? withHero(texts[path], hero) : texts[path];
  });
}

/** The scenario's id for each of its units, in the order in which a world lists them. */
export function unitNames(texts: Texts, mode: Mode): string[] {
  return unitsIn(texts[modes[mode]]).map((unit) => unit.getAttribute("id") ?? "");
}

export interface Played {
  rules: Rules;
  /** The player's orders, by tick. */
  inputs: Input[][];
  /** The scenario's ids for its units. */
  names: Map<number, string>;
  /** As the last tick left them. */
  heroes: UnitView[];
}

/** The game's own file, with the player's orders as steps and the heroes' last state as expectations. */
export function scenarioOf(texts: Texts, { mode, hero }: Setup, { rules, inputs, names, heroes }: Played): string {
  const file = parsed(withHero(texts[modes[mode]], hero));
  const scenario = file.querySelector("Scenario");
  if (!scenario) throw new Error(`${modes[mode]} has no scenario`);
  scenario.setAttribute("ticks", String(inputs.length));
  for (const step of scenario.querySelectorAll(":scope > :is(At, Expect)")) {
    if (step.tagName === "Expect" || Number(step.getAttribute("tick")) >= inputs.length) step.remove();
  }
  const element = (tag: string, attributes: Record<string, string | number | boolean | undefined>) => {
    const made = file.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined && value !== false && value !== "") made.setAttribute(name, String(value));
    }
    return made;
  };

  inputs.forEach((given, tick) => {
    for (const input of given) {
      const step = element("At", { tick, unit: names.get(input.unit) });
      step.append(
        element(input.type[0].toUpperCase() + input.type.slice(1), {
          order: rules.name(input.order),
          [input.type === "cast" ? "skill" : "what"]: rules.name(input.what),
          target: input.target === 0 ? undefined : (names.get(input.target) ?? `unit(${input.target})`),
          ...(input.hasPoint ? { x: input.point.x, y: input.point.y } : {}),
          amount: input.amount || undefined,
          queued: input.queued,
          approach: input.approach,
        }),
      );
      scenario.append("  ", step, "\n  ");
    }
  });
  for (const { id, health, position } of heroes.filter(({ id }) => names.has(id))) {
    const that = `health == ${health} and x == ${position.x} and y == ${position.y}`;
    scenario.append("  ", element("Expect", { tick: inputs.length - 1, unit: names.get(id), that }), "\n  ");
  }
  return `${new XMLSerializer().serializeToString(file)}\n`;
}
