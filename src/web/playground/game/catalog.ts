// What one set of rules says about how things are called and look.
import type { Kind, Ref, Rules, Verdict, Where } from "riposte";
import { fill, language, reasonPhrases, spelledOut, type Word } from "../words";

export const none: Ref = { kind: "none", value: 0 };

export interface Condition {
  word: Word;
  flag: string;
  icon: string;
  colour: string;
}

/** The stock flags that get a look of their own, the most pressing first. */
export const conditions: readonly Condition[] = [
  { word: "stasis", flag: "Stasis", icon: "frozen-body", colour: "#ffd9a0" },
  { word: "suppression", flag: "Suppression", icon: "imprisoned", colour: "#ff6ad5" },
  { word: "airborne", flag: "Airborne", icon: "falling", colour: "#9fe8ff" },
  { word: "stun", flag: "Stun", icon: "knocked-out-stars", colour: "#ffd84d" },
  { word: "sleep", flag: "Sleep", icon: "night-sleep", colour: "#a5b4ff" },
  { word: "hex", flag: "Hex", icon: "frog", colour: "#c3f25c" },
  { word: "fear", flag: "Fear", icon: "terror", colour: "#c58bff" },
  { word: "taunt", flag: "Taunt", icon: "enrage", colour: "#ff8a4d" },
  { word: "root", flag: "Root", icon: "tree-roots", colour: "#5fdc8b" },
  { word: "silence", flag: "Silence", icon: "silence", colour: "#e9a6ff" },
  { word: "disarm", flag: "Disarm", icon: "drop-weapon", colour: "#ffab9e" },
  { word: "slow", flag: "Slow", icon: "snail", colour: "#7cc4ff" },
  { word: "invulnerable", flag: "Invulnerable", icon: "bubble-field", colour: "#ffffff" },
  { word: "unstoppable", flag: "Unstoppable", icon: "charging-bull", colour: "#ffb454" },
  { word: "immune", flag: "Immune", icon: "checked-shield", colour: "#f4e3b0" },
];

export interface Place {
  file: string;
  line: number;
}

export function same(a: Ref, b: Ref): boolean {
  return a.kind === b.kind && a.value === b.value;
}

export class Catalog {
  readonly tickRate: number;
  private readonly found = new Map<string, Ref>();
  private readonly texts = new Map<string, string>();

  constructor(readonly rules: Rules) {
    this.tickRate = rules.tickRate();
  }

  /** `none` when the rules lack it. */
  find(kind: Kind, name: string): Ref {
    const key = `${kind} ${name}`;
    let ref = this.found.get(key);
    if (!ref) this.found.set(key, (ref = this.rules.find(kind, name) ?? none));
    return ref;
  }

  all(kind: Kind): Ref[] {
    return Array.from({ length: this.rules.count(kind) }, (_, i) => ({ kind, value: i + 1 }));
  }

  id(ref: Ref): string {
    return this.kept(ref, "", () => this.rules.name(ref));
  }

  /** Empty when the rules give none. */
  text(ref: Ref, key: string, tongue = language): string {
    return this.kept(ref, `${tongue} ${key}`, () => this.rules.text(ref, key, tongue));
  }

  /** A projectile, zone or buff with no text or icon borrows those of the skill that has its id. */
  name(ref: Ref, tongue = language): string {
    return this.text(ref, "name", tongue) || this.text(this.namesake(ref), "name", tongue) || spelledOut(this.id(ref));
  }

  icon(ref: Ref): string {
    return this.kept(ref, "icon", () => this.rules.meta(ref, "icon") || this.rules.meta(this.namesake(ref), "icon"));
  }

  /** The look of the control that a state stands for, known by its icon or its id. */
  conditionOf(state: Ref): Condition | undefined {
    return conditions.find(({ icon, flag }) => icon === this.icon(state) || this.id(state).startsWith(flag));
  }

  /** Its `<Meta colour>`, or else one of its own. */
  colour(ref: Ref): string {
    return this.kept(ref, "colour", () => {
      const given = this.rules.meta(ref, "colour") || this.rules.meta(this.namesake(ref), "colour");
      const bare = this.find(ref.kind === "unitType" ? "unitType" : "skill", this.id(ref).replace(/_bot$/, ""));
      // Steps of the golden angle keep neighbours far apart.
      const hue = Math.round((bare.value || ref.value) * 137.5) % 360;
      return CSS.supports("color", given) ? given : `hsl(${hue} 75% 72%)`;
    });
  }

  place(where: Where | undefined): Place | undefined {
    return where?.line ? { file: this.rules.file(where), line: where.line } : undefined;
  }

  /** Why something was refused. An order may have its own text for each of its requirements. */
  reason({ reason, by }: Pick<Verdict, "reason" | "by">, order = none, tongue = language): string {
    const phrase = reasonPhrases[reason];
    const own = order.kind === "order" && by.kind === "symbol" ? this.text(order, this.id(by), tongue) : "";
    return own || (phrase ? fill(phrase, { by: this.name(by, tongue) }, tongue) : spelledOut(reason).toLowerCase());
  }

  seconds(ticks: number): number {
    return Number((ticks / this.tickRate).toFixed(2));
  }

  private namesake(ref: Ref): Ref {
    return this.find("skill", this.id(ref));
  }

  private kept(ref: Ref, what: string, make: () => string): string {
    const key = `${ref.kind} ${ref.value} ${what}`;
    let text = this.texts.get(key);
    if (text === undefined) this.texts.set(key, (text = ref.value === 0 ? "" : make()));
    return text;
  }
}
