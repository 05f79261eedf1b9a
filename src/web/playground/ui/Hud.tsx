// The player's skills, bars and items.
import { never, type ItemView, type Ref, type SkillView } from "riposte";
import type { App } from "../app";
import { skillKeys, type Controls } from "../game/controls";
import type { Game } from "../game/game";
import { say } from "../words";
import { About, Icon, Tile, Tipped } from "./parts";

interface Props {
  game: Game;
  controls: Controls;
}

/** A skill or an item: its key, its cooldown, and whether it could be used. */
function Slot({
  game,
  controls,
  of,
  hint,
  count,
  other,
}: Props & { of: Ref; hint: string; count?: number; other?: () => void }) {
  const { world, hero, catalog } = game;
  const { cooldown = 0 } = world.unitSkillOf(hero, of) ?? {};
  const verdict = world.unitCheckSkill(hero, of);
  const reason = verdict?.reason ?? "none";
  const whole = cooldown > 0 ? Math.max(world.unitTooltip(hero, of)?.cooldown ?? 0, cooldown) : 1;
  const left = cooldown / catalog.tickRate;
  const look = reason === "none" || reason === "notNeeded" ? "" : reason === "noResource" ? "drained" : "unusable";
  const tip = () => (
    <>
      <About catalog={catalog} world={world} unit={hero} of={of} />
      {look && verdict && <em>{catalog.reason(verdict)}</em>}
    </>
  );
  return (
    <Tipped tip={tip}>
      <button
        class={`slot ${look}`}
        aria-label={catalog.name(of)}
        aria-pressed={controls.aiming?.id === catalog.id(of)}
        onClick={() => controls.begin(of)}
        onContextMenu={other}
      >
        <Tile catalog={catalog} of={of} />
        {cooldown > 0 && (
          <span class="cooling" style={{ "--left": cooldown / whole }}>
            {left < 3 ? left.toFixed(1) : Math.ceil(left)}
          </span>
        )}
        <kbd>{hint}</kbd>
        {count !== undefined && <span class="count">{count}</span>}
      </button>
    </Tipped>
  );
}

function Skill({ game, controls, view, index }: Props & { view: SkillView; index: number }) {
  const learn = game.issuing("learn", view.skill);
  return (
    <div class="skill">
      {game.value("skillPoints") > 0 && game.check(learn).reason === "none" && (
        <button
          class="learn"
          aria-label={`${say("learn")} ${game.catalog.name(view.skill)}`}
          onClick={() => game.give(learn)}
        >
          +
        </button>
      )}
      <Slot
        game={game}
        controls={controls}
        of={view.skill}
        hint={skillKeys[index]}
        count={view.maxCharges > 1 ? view.charges : undefined}
      />
      <span class="pips">
        {Array.from({ length: Math.min(view.level, 8) }, () => (
          <i />
        ))}
      </span>
    </div>
  );
}

/** Right-click sells it. A click brings one out of the backpack. */
function Item({ game, controls, view, index, free }: Props & { view: ItemView; index: number; free: number }) {
  const { item, count, uses, maxUses } = view;
  if (item.value === 0) return <span class="slot empty" />;
  const sell = () => game.give(game.issuing("sell", item, { amount: index + 1 }));
  const shown = maxUses > 1 ? uses : count > 1 ? count : undefined;
  if (!view.inBackpack)
    return <Slot game={game} controls={controls} of={item} hint={String(index + 1)} count={shown} other={sell} />;
  const bringOut = game.issuing("move_item", item, {
    amount: index + 1,
    hasPoint: true,
    point: { x: free + 1, y: 0, z: 0 },
  });
  return (
    <button
      class="slot unusable"
      title={game.catalog.name(item)}
      onClick={() => game.give(bringOut)}
      onContextMenu={sell}
    >
      <Tile catalog={game.catalog} of={item} />
    </button>
  );
}

function Meter({ kind, value, most }: { kind: string; value: number; most: number }) {
  return most > 0 ? (
    <div class={`meter ${kind}`} style={{ "--share": value / most }}>
      {Math.ceil(value)} / {Math.ceil(most)}
    </div>
  ) : null;
}

/** What the rules offer just now: talents, buying back, and on the range a fresh start. */
function Offers({ game, talents }: { game: Game; talents: SkillView[] }) {
  const { catalog, world, hero, player } = game;
  const open = (order: string, what?: Ref) => game.check(game.issuing(order, what)).reason === "none";
  const nameOf = (order: string) => catalog.name(catalog.find("order", order));
  const waits = player && !player.alive && player.respawnsAt !== never;
  return (
    <div class="offers">
      {waits && (
        <strong>{say("dead", { time: Math.ceil((player.respawnsAt - game.scene.tick) / catalog.tickRate) })}</strong>
      )}
      {waits && (
        <button disabled={!open("buy_back")} onClick={() => game.give(game.issuing("buy_back"))}>
          {nameOf("buy_back")} <Icon icon="two-coins" /> {Math.ceil(game.value("buyBackPrice"))}
        </button>
      )}
      {talents
        .filter(({ skill, level }) => skill.value > 0 && level === 0 && open("choose_talent", skill))
        .slice(0, 2)
        .map(({ skill }) => (
          <Tipped tip={() => <About catalog={catalog} world={world} unit={hero} of={skill} />}>
            <button class="talent" onClick={() => game.give(game.issuing("choose_talent", skill))}>
              <small>{say("talent")}</small> {catalog.name(skill)}
            </button>
          </Tipped>
        ))}
      {open("refresh") && (
        <button onClick={() => game.give(game.issuing("refresh"))}>
          <kbd>X</kbd> {nameOf("refresh")}
        </button>
      )}
    </div>
  );
}

export function Hud({ app, game, controls }: Props & { app: App }) {
  const { world, hero, catalog, player } = game;
  if (!player) return null;
  const [skills, items] = [world.unitSkills(hero), world.unitItems(hero)];
  const rounds = world.unitWeapons(hero).find(({ inHand }) => inHand)?.ammo ?? 0;
  const free = Math.max(
    items.findIndex(({ item, inBackpack }) => item.value === 0 && !inBackpack),
    0,
  );
  const slots = items.map((view, index) => (
    <Item game={game} controls={controls} view={view} index={index} free={free} />
  ));
  return (
    <div class="hud">
      <Offers game={game} talents={skills.slice(skillKeys.length)} />
      <div class="portrait" style={{ "--share": game.value("experience") / (game.value("experienceNeeded") || 1) }}>
        <Tile catalog={catalog} of={player.type} />
        <b>{player.level}</b>
        <span class="pips rounds">
          {Array.from({ length: Math.min(rounds, 8) }, () => (
            <i />
          ))}
        </span>
      </div>
      <div class="abilities">
        <div class="row">
          {skills
            .slice(0, skillKeys.length)
            .map(
              (view, index) =>
                view.skill.value > 0 && <Skill game={game} controls={controls} view={view} index={index} />,
            )}
        </div>
        <Meter kind="health" value={player.health} most={game.value("maxHealth")} />
        {game.value("maxEnergy") > 0 && (
          <Meter kind="energy" value={game.value("energy")} most={game.value("maxEnergy")} />
        )}
        <Meter kind="mana" value={player.mana} most={game.value("maxMana")} />
      </div>
      <div class="belongings">
        <div class="items">{slots.filter((_, i) => !items[i].inBackpack)}</div>
        <div class="backpack">{slots.filter((_, i) => items[i].inBackpack)}</div>
        <button class="gold" aria-label={say("shop")} onClick={() => app.toggle("dialog", "shop")}>
          <Icon icon="two-coins" /> {Math.floor(game.value("gold"))} <kbd>G</kbd>
        </button>
      </div>
    </div>
  );
}
