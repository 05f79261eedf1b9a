// All that the page is doing. The components draw it, and call it.
import { World, type Diagnostic, type UnitId } from "riposte";
import { download, Files, zipped } from "./files";
import { Catalog, type Place } from "./game/catalog";
import { Game } from "./game/game";
import type { Note } from "./game/notes";
import { heroesIn, loadGame, modes, type Mode, type Setup } from "./game/scenario";
import { inspectorPage } from "./tools";
import { clock, say } from "./words";

/** Every hero at level 1 in a world of their own, for the first screen to read. */
export interface Lineup {
  catalog: Catalog;
  world: World;
  heroes: Map<string, UnitId>;
}

export class App {
  readonly files = new Files();
  lineup?: Lineup;
  game?: Game;
  panel?: "rules" | "why";
  dialog?: "shop" | "keys";
  /** The address of the inspector's page, or "" while it is being made. */
  inspector?: string;
  /** Where the editor should be. A new object sends it there again. */
  place: Place = { file: "moba/common.xml", line: 1 };
  /** What came of the last edit. */
  edit: { applied?: boolean; diagnostics: Diagnostic[]; remarks: string[] } = { diagnostics: [], remarks: [] };
  saving = false;
  fault = "";
  /** Draws the components again. */
  refresh = (): void => undefined;

  /** Shows the first screen. */
  leaveGame(): void {
    const { game, lineup } = this;
    this.game = this.dialog = this.panel = undefined;
    game?.destroy();
    lineup?.world.destroy();
    lineup?.catalog.rules.destroy();
    const load = () => loadGame(this.files.good, { mode: "range", hero: heroesIn(this.files.good)[0] ?? "" });
    let { rules, diagnostics } = load();
    if (!rules) {
      this.files.forgetGood();
      ({ rules, diagnostics } = load());
    }
    if (!rules) throw new Error(diagnostics[0].message);
    const [catalog, world] = [new Catalog(rules), World.create(rules)];
    const known = heroesIn(this.files.good).filter((hero) => catalog.find("unitType", hero).value > 0);
    const heroes = new Map(known.map((hero) => [hero, world.spawn({ type: catalog.find("unitType", hero) })]));
    this.lineup = { catalog, world, heroes };
    this.refresh();
  }

  start(setup: Setup): void {
    void this.attempt(() => {
      const texts = this.files.good;
      const { rules, diagnostics } = loadGame(texts, setup);
      if (!rules)
        throw new Error(diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
      this.game = new Game(setup, rules, texts);
      const own = `moba/heroes/${setup.hero}.xml`;
      if (own in texts) this.place = { file: own, line: 1 };
      this.dialog = setup.mode === "match" ? "shop" : undefined;
    });
  }

  /** Tries the draft. It must load for every mode, so that a game can always be started. */
  applyEdits(): void {
    const { files, game } = this;
    if (!game) return;
    const texts = files.draft;
    const { rules, diagnostics } = loadGame(texts, game.setup);
    const otherMode = (Object.keys(modes) as Mode[]).find((mode) => mode !== game.setup.mode) ?? "range";
    const other = rules && loadGame(texts, { ...game.setup, mode: otherMode });
    other?.rules?.destroy();
    const applied = !!other?.rules;
    this.edit = { applied, diagnostics: other && !applied ? other.diagnostics : diagnostics, remarks: [] };
    if (rules && applied && files.pending) {
      files.accept();
      try {
        this.edit.remarks = [...new Set(game.reload(rules))];
      } catch (error) {
        rules.destroy();
        this.edit = { diagnostics, remarks: [say("nextGame", { why: (error as Error).message })] };
      }
    } else {
      rules?.destroy();
      if (applied) this.edit.applied = undefined;
    }
    if (!files.kept) this.edit.remarks.push(say("notKept"));
    this.refresh();
  }

  toggle<Key extends "panel" | "dialog">(key: Key, value: App[Key]): void {
    Object.assign(this, { [key]: this[key] === value ? undefined : value });
    this.refresh();
  }

  showRule(place: Place): void {
    [this.panel, this.place] = ["rules", { ...place }];
    this.refresh();
  }

  /** Opens the minute up to now or, for an older note, the one that holds it. */
  async inspect(note?: Note): Promise<void> {
    const { game } = this;
    if (!game || this.inspector !== undefined) return;
    game.setPaused(true);
    this.inspector = "";
    await this.attempt(async () => {
      const { timeline, catalog, names } = game;
      const to = note ? Math.min(timeline.tick, note.tick + 30 * catalog.tickRate) : timeline.tick;
      const from = Math.max(to - 60 * catalog.tickRate, timeline.rulesSince(note?.tick));
      const replay = await timeline.replay(from, to);
      const page = await inspectorPage(replay, `${modes[game.setup.mode]} ${clock(from / catalog.tickRate)}`);
      const focus = {
        unit: names.get(game.hero) ?? "",
        tick: String(note?.tick ?? to),
        ...(note && { event: note.key }),
      };
      const address = URL.createObjectURL(new Blob([page], { type: "text/html" }));
      if (this.inspector === "") this.inspector = `${address}#${new URLSearchParams(focus).toString()}`;
    });
    if (this.inspector === "") this.closeInspector();
  }

  closeInspector(): void {
    URL.revokeObjectURL(this.inspector?.split("#")[0] ?? "");
    this.inspector = undefined;
    this.refresh();
  }

  async save(as: "replay" | "scenario"): Promise<void> {
    const { game } = this;
    if (!game) return;
    const { timeline } = game;
    game.setPaused(true);
    this.saving = true;
    await this.attempt(async () => {
      if (as === "scenario") download("game.zip", zipped(game.asScenario()));
      else download("game.replay", await timeline.replay(timeline.rulesSince(), timeline.tick));
    });
    this.saving = false;
    this.refresh();
  }

  /** Shows what goes wrong. */
  async attempt(work: () => void | Promise<void>): Promise<void> {
    this.fault = "";
    this.refresh();
    try {
      await work();
    } catch (error) {
      this.fault = error instanceof Error ? error.message : String(error);
    }
    this.refresh();
  }
}
