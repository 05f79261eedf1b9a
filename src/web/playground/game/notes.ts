// The events that a player wants explained, as sentences that outlast the rules.
import type { UnitId, WorldEvent } from "riposte";
import { eventPhrases, fill, languages, say, type Language } from "../words";
import type { Place } from "./catalog";
import type { Scene } from "./scene";

export interface Note {
  tick: number;
  type: WorldEvent["type"];
  /** Finds it in the inspector. */
  key: string;
  tone: "landed" | "failed" | "death";
  text: Record<Language, string>;
  /** The rule that decided it. */
  place?: Place;
}

const orderWords = { 2: "move", 3: "attack", 4: "attack", 6: "recalling" } as const;

function matters(event: WorldEvent, scene: Scene, player: UnitId): boolean {
  const figure = scene.figures.get(event.unit);
  const own = event.unit === player || event.other === player;
  if (event.type === "unitDied") return figure?.shape === "hero" || figure?.shape === "building";
  if (event.type === "orderRefused") return event.unit === player;

  if (!own || figure?.shape === "creep") return false;
  if (event.type !== "buffApplied") return true;
  return event.count > 0 && !!figure?.buffs.some(({ buff, debuff }) => debuff && buff.value === event.what.value);
}

export function noteOf(event: WorldEvent, scene: Scene, player: UnitId): Note | undefined {
  const phrase = eventPhrases[event.type];
  if (!phrase || !matters(event, scene, player)) return undefined;
  const { catalog } = scene;
  const sentence = (tongue: Language) => {
    const nameOf = (id: UnitId) => {
      const type = scene.figures.get(id)?.unit.type;
      return type ? catalog.name(type, tongue) : say("someone", {}, tongue);
    };
    const order = orderWords[event.count as keyof typeof orderWords] ?? "move";
    const blanks = {
      unit: nameOf(event.unit),
      other: nameOf(event.other),
      what: catalog.name(event.what, tongue) || say(order, {}, tongue),
      by: catalog.name(event.by, tongue),
      why: catalog.reason(event, event.what, tongue),
      time: catalog.seconds(event.count),
    };
    return fill(phrase, blanks, tongue);
  };
  const defined = [event.by, event.what].find(({ value }) => value > 0);
  return {
    tick: event.tick,
    type: event.type,
    key: `${event.type} ${catalog.id(event.what)}`,
    tone: event.type === "unitDied" ? "death" : event.type === "buffApplied" ? "landed" : "failed",
    text: Object.fromEntries(languages.map((tongue) => [tongue, sentence(tongue)])) as Note["text"],
    place: catalog.place(event.rule) ?? catalog.place(defined && catalog.rules.where(defined)),
  };
}
