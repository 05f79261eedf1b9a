// The first screen: the heroes, the two ways to play, and the controls.
import { useState } from "preact/hooks";
import type { App, Lineup } from "../app";
import { skillKeys } from "../game/controls";
import { language, say } from "../words";
import { About, Icon, Keys, Tile } from "./parts";

export function Start({ app, lineup: { catalog, world, heroes } }: { app: App; lineup: Lineup }) {
  const [hero, pick] = useState(heroes.keys().next().value ?? "");
  const [type, unit] = [catalog.find("unitType", hero), heroes.get(hero) ?? 0];
  const skills = world.unitSkills(unit).slice(0, 4);
  return (
    <main class="start">
      <h2>{say("tagline")}</h2>
      <div class="heroes" role="group" aria-label={say("heroes")}>
        {[...heroes.keys()].map((id) => {
          const of = catalog.find("unitType", id);
          return (
            <button aria-pressed={id === hero} onClick={() => pick(id)}>
              <Tile catalog={catalog} of={of} />
              <strong>{catalog.name(of)}</strong>
              <small>{catalog.text(of, "role")}</small>
            </button>
          );
        })}
      </div>
      <section class="card hero">
        <header>
          <h3 style={{ color: catalog.colour(type) }}>{catalog.name(type)}</h3>
          <p>{world.unitText(unit, type, "tooltip", language)}</p>
        </header>
        <div class="skills">
          {skills.map(({ skill }, i) => (
            <div>
              <span class="keyed">
                <Tile catalog={catalog} of={skill} />
                <kbd>{skillKeys[i]}</kbd>
              </span>
              <About catalog={catalog} world={world} unit={unit} of={skill} />
            </div>
          ))}
        </div>
        <div class="modes">
          {(["range", "match"] as const).map((mode) => (
            <button class={mode} onClick={() => app.start({ mode, hero })}>
              <Icon icon={mode === "range" ? "target-dummy" : "crossed-swords"} />
              <strong>{say(mode)}</strong>
              <small>{say(`${mode}About`)}</small>
            </button>
          ))}
        </div>
      </section>
      <section class="card">
        <h4>{say("controls")}</h4>
        <Keys />
      </section>
      <footer>
        {say("credits")} · <a href="licences.txt">{say("licences")}</a>
      </footer>
    </main>
  );
}
