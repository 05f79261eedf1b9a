// Small pieces that several screens use. Text is always given to Preact as a child, so it never becomes markup.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ref, UnitId, World } from "riposte";
import { outlineOf } from "../draw/paint";
import type { Catalog } from "../game/catalog";
import { language, say, type Word } from "../words";

export function Icon({ icon, name = "" }: { icon: string; name?: string }) {
  const outline = outlineOf(icon);
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      {outline ? (
        <path d={outline} />
      ) : (
        <text x="256" y="380">
          {[...name][0]}
        </text>
      )}
    </svg>
  );
}

/** A definition's icon on its own colour. */
export function Tile({ catalog, of }: { catalog: Catalog; of: Ref }) {
  return (
    <span class="tile" style={{ color: catalog.colour(of) }}>
      <Icon icon={catalog.icon(of)} name={catalog.name(of)} />
    </span>
  );
}

/** The tip is made only while the pointer or the focus is on the children. */
export function Tipped(props: { tip: () => ComponentChildren; children: ComponentChildren; class?: string }) {
  const [box, setBox] = useState<DOMRect>();
  const show = ({ currentTarget }: Event) => setBox((currentTarget as Element).getBoundingClientRect());
  const hide = () => setBox(undefined);
  const side = box && (box.top > innerHeight / 2 ? { bottom: innerHeight - box.top + 10 } : { top: box.bottom + 10 });
  return (
    <div
      class={`tipped ${props.class ?? ""}`}
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocusIn={show}
      onFocusOut={hide}
    >
      {props.children}
      {box && (
        <div
          class="tip"
          role="tooltip"
          style={{ left: Math.max(Math.min(box.left + box.width / 2 - 150, innerWidth - 310), 10), ...side }}
        >
          {props.tip()}
        </div>
      )}
    </div>
  );
}

/** A definition's name and tooltip as they are for one unit and, for a skill or an item, its numbers. */
export function About({ catalog, world, unit, of }: { catalog: Catalog; world: World; unit: UnitId; of: Ref }) {
  const numbers = of.kind === "skill" ? world.unitTooltip(unit, of) : undefined;
  const costs = numbers ? world.unitTooltipCosts(unit, of, 0).filter(({ amount }) => amount > 0) : [];
  const facts = [
    numbers?.cooldown ? say("cooldown", { time: catalog.seconds(numbers.cooldown) }) : "",
    ...costs.map(
      ({ what, amount }) =>
        `${Math.round(amount)} ${what.value === catalog.find("attribute", "mana").value ? say("mana") : catalog.name(what)}`,
    ),
    numbers?.hasRange ? say("reach", { range: Math.round(numbers.range) }) : "",
  ].filter(Boolean);
  return (
    <div class="about">
      <strong>{catalog.name(of)}</strong>
      {facts.length > 0 && <small>{facts.join(" · ")}</small>}
      <p>{world.unitText(unit, of, "tooltip", language)}</p>
    </div>
  );
}

export function Keys() {
  const rows: [string[], Word][] = [
    [[say("rightClick")], "keyMove"],
    [["Q", "W", "E", "R"], "keyCast"],
    [["Shift", "Q–R"], "keyLearn"],
    [["1–6"], "keyItems"],
    [["A", "S", "B"], "keyOrders"],
    [[say("leftClick")], "keyChoose"],
    [["←", "→", "Space"], "keyCamera"],
    [["P", "Z"], "keyTime"],
    [["G", "I", "H"], "keyPanels"],
  ];
  return (
    <dl class="keys">
      {rows.map(([keys, word]) => (
        <div>
          <dt>
            {keys.map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dt>
          <dd>{say(word)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Dialog(props: { title: string; class: string; close: () => void; children: ComponentChildren }) {
  return (
    <section class={`dialog ${props.class}`} role="dialog" aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        <button class="quiet" onClick={props.close} aria-label={say("close")}>
          ✕
        </button>
      </header>
      {props.children}
    </section>
  );
}
