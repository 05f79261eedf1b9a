// Everything that is for sale, at its price to the player.
import { useMemo } from "preact/hooks";
import type { Ref } from "riposte";
import type { Game } from "../game/game";
import { say } from "../words";
import { About, Dialog, Tile, Tipped } from "./parts";

function Ware({ game, item, parts }: { game: Game; item: Ref; parts: Ref[] }) {
  const { catalog, world, hero } = game;
  const order = game.issuing("buy", item);
  const verdict = game.check(order);
  const tip = () => (
    <>
      <About catalog={catalog} world={world} unit={hero} of={item} />
      {parts.length > 0 && (
        <small>{say("madeOf", { parts: parts.map((part) => catalog.name(part)).join(" + ") })}</small>
      )}
      {verdict.reason !== "none" && <em>{catalog.reason(verdict, order.order)}</em>}
    </>
  );
  return (
    <Tipped tip={tip}>
      <button class={verdict.reason === "none" ? "ware" : "ware unusable"} onClick={() => game.give(order)}>
        <Tile catalog={catalog} of={item} />
        <span>{catalog.name(item)}</span>
        <b>{Math.ceil(world.unitQuote(hero, item)?.price ?? 0)}</b>
      </button>
    </Tipped>
  );
}

export function Shop({ game, close }: { game: Game; close: () => void }) {
  const { catalog } = game;
  const wares = useMemo(
    () =>
      catalog
        .all("skill")
        .flatMap((item) => {
          const info = catalog.rules.item(item);
          return info?.forSale ? { item, price: info.fullPrice, parts: catalog.rules.itemParts(item) } : [];
        })
        .sort((a, b) => a.price - b.price),
    [catalog],
  );
  return (
    <Dialog title={say("shop")} class="shop" close={close}>
      <div class="shelves">
        {(["parts", "built"] as const).map((shelf) => (
          <>
            <h4>{say(shelf)}</h4>
            {wares
              .filter(({ parts }) => parts.length > 0 === (shelf === "built"))
              .map(({ item, parts }) => (
                <Ware game={game} item={item} parts={parts} />
              ))}
          </>
        ))}
      </div>
      <footer>{say("sellHint")}</footer>
    </Dialog>
  );
}
