// The chain of causes behind the chosen event.
import { make, part } from "./dom.js";
import { setbackTone } from "./run.js";
import { goTo, onChange, updateView } from "./view.js";
/** @import { Run } from "./run.js" */
/** @import { View } from "./view.js" */

const mostLinks = 60;

/**
 * @param {Run} run
 * @param {string} title
 * @param {number[]} chain
 */
function chainSection(run, title, chain) {
  if (chain.length === 0) return [];
  const link = (/** @type {number} */ event) => {
    const { tick, unit } = run.events;
    const place = make("span", "place", run.place(event));
    const when = make("span", "when", String(tick[event]));
    const look = run.tone(event) === setbackTone ? "link setback" : "link";
    const button = make("button", look, when, make("span", "text", run.sentence(event)), place);
    button.onclick = () => {
      if (unit[event] >= 0) updateView(() => ({ unit: unit[event] }));
      goTo(tick[event]);
    };
    return button;
  };
  const skipped = chain.length - mostLinks - 1;
  const rest =
    skipped > 0
      ? [make("p", "muted", `… ${skipped} more …`), link(chain[chain.length - 1])]
      : chain.slice(mostLinks).map(link);
  return [make("h3", "", title), ...chain.slice(0, mostLinks).map(link), ...rest];
}

/** @param {View} view */
function paintWhy({ run, event }) {
  if (event < 0) {
    const hint = "Click a ◆ in the timeline, or any line of the log, to see what led to it and which rule decided it.";
    return part("why").replaceChildren(make("span", "muted", hint));
  }
  const chain = run.chain(event);
  const obstacle = chain.map((link) => run.events.obstacle[link]).find((link) => link >= 0) ?? -1;
  part("why").replaceChildren(
    ...chainSection(run, "What happened", [event]),
    ...chainSection(run, "What stood in the way", chain.includes(obstacle) ? [] : run.chain(obstacle)),
    ...chainSection(run, "What led to it", chain.slice(1)),
  );
  part("why").scrollTop = 0;
}

export function startWhy() {
  onChange(({ event }) => [event], paintWhy);
}
