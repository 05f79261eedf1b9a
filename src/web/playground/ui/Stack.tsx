// The chosen unit's states and buffs.
import { never, type Ref } from "riposte";
import type { App } from "../app";
import { teamColour } from "../draw/paint";
import type { Game } from "../game/game";
import { say } from "../words";
import { About, Icon, Tile, Tipped } from "./parts";

export function Stack({ app, game }: { app: App; game: Game }) {
  const { world, catalog, chosen, scene } = game;
  const figure = scene.figures.get(chosen);
  if (!figure) return null;
  const { unit } = figure;
  const [states, buffs] = [world.unitStates(chosen), world.unitBuffs(chosen)];
  const top = states.findIndex(({ suspended }) => !suspended);
  const left = (endsAt: number) =>
    endsAt === never ? "" : say("seconds", { time: (Math.max(endsAt - scene.tick, 0) / catalog.tickRate).toFixed(1) });
  const edit = (of: Ref) => {
    const place = catalog.place(catalog.rules.where(of));
    if (place) app.showRule(place);
  };
  return (
    <section class="stack" aria-label={say("stack")}>
      <header style={{ borderColor: teamColour(unit.team, game.team) }}>
        <Tile catalog={catalog} of={unit.type} />
        <strong>{catalog.name(unit.type)}</strong>
        <small>
          {say("level", { level: unit.level })} · {Math.ceil(unit.health)} / {Math.ceil(figure.maxHealth)}
        </small>
      </header>
      <h4>{say("stack")}</h4>
      {states.map(({ state, owner, suspended, endsAt }, i) => {
        const holder = buffs.find(({ buff }) => owner.kind === "buff" && buff.value === owner.value);
        const source = holder && scene.figures.get(holder.source)?.unit.type;
        const origin = [owner, source]
          .flatMap((of) => (of ? catalog.name(of) : []))
          .find((name) => name !== catalog.name(state));
        const colour = catalog.conditionOf(state)?.colour;
        return (
          <button
            class={`state ${suspended ? "suspended" : i === top ? "current" : ""}`}
            style={{ "--accent": colour }}
            onClick={() => edit(state)}
          >
            <strong>{catalog.name(state)}</strong>
            <small>{suspended ? say("suspended") : origin}</small>
            <time>{left(holder?.endsAt ?? endsAt)}</time>
          </button>
        );
      })}
      <div class="buffs">
        {buffs
          .filter(
            ({ hidden, endsAt, buff }) =>
              !hidden && (endsAt !== never || !catalog.rules.item(catalog.find("skill", catalog.id(buff)))),
          )
          .map(({ buff, debuff, dormant, stacks, appliedAt, endsAt, source }) => (
            <Tipped
              tip={() => (
                <>
                  <About catalog={catalog} world={world} unit={world.unit(source) ? source : chosen} of={buff} />
                  <small>{dormant ? say("dormant") : left(endsAt)}</small>
                </>
              )}
            >
              <button
                class={`buff ${debuff ? "debuff" : ""} ${dormant ? "dormant" : ""}`}
                style={{ "--share": (endsAt - scene.tick) / (endsAt - appliedAt) }}
                aria-label={catalog.name(buff)}
                onClick={() => edit(buff)}
              >
                <Icon icon={catalog.icon(buff)} name={catalog.name(buff)} />
                {stacks > 1 && <span class="count">{stacks}</span>}
              </button>
            </Tipped>
          ))}
      </div>
    </section>
  );
}
