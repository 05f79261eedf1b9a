// The panel for going back, asking why, saving, and spoiling the network.
import type { App } from "../app";
import type { Game } from "../game/game";
import { clock, say } from "../words";
import { NoteRow } from "./Notes";
import { Icon } from "./parts";

function Slider(props: {
  name: string;
  shown: string;
  value: number;
  most: number;
  step: number;
  set: (value: number) => void;
}) {
  const { name, shown, value, most, step, set } = props;
  return (
    <label class="slider">
      <span>{name}</span>
      <input
        type="range"
        aria-label={name}
        max={most}
        step={step}
        value={value}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
      />
      <output>{shown}</output>
    </label>
  );
}

export function Why({ app, game }: { app: App; game: Game }) {
  const { timeline, catalog, conditions, link } = game;
  const notes = game.notes.filter(({ tick }) => tick < timeline.tick).slice(-40);
  const act = (work: () => unknown) => void app.attempt(() => void work());
  return (
    <div class="why">
      <section>
        <Slider
          name={say("time")}
          shown={clock(timeline.tick / catalog.tickRate)}
          value={timeline.tick}
          most={timeline.inputs.length}
          step={1}
          set={(tick) => act(() => game.seek(tick))}
        />
        <small>{say("timeAbout")}</small>
        <button class="primary" onClick={() => void app.inspect()}>
          <Icon icon="magnifying-glass" /> {say("inspect")}
        </button>
      </section>
      <section class="notes">
        <h4>{say("notes")}</h4>
        {notes.length === 0 && <small>{say("noNotes")}</small>}
        <ul>
          {notes.reverse().map((note) => (
            <NoteRow key={note} app={app} game={game} note={note} />
          ))}
        </ul>
      </section>
      <section>
        <h4>{say("network")}</h4>
        <Slider
          name={say("latency")}
          shown={`${conditions.latency} ms`}
          value={conditions.latency}
          most={500}
          step={10}
          set={(latency) => act(() => (conditions.latency = latency))}
        />
        <Slider
          name={say("loss")}
          shown={`${conditions.loss}%`}
          value={conditions.loss}
          most={40}
          step={1}
          set={(loss) => act(() => (conditions.loss = loss))}
        />
        <small class="link-state">
          {link
            ? say("linked", { corrections: link.corrections, rate: (link.bytesDownPerSecond / 1000).toFixed(1) })
            : say("direct")}
        </small>
      </section>
      <section>
        <div class="row">
          <h4>{say(app.saving ? "working" : "save")}</h4>
          <button disabled={app.saving} onClick={() => void app.save("replay")}>
            {say("saveReplay")}
          </button>
          <button disabled={app.saving || timeline.edited} onClick={() => void app.save("scenario")}>
            {say("saveScenario")}
          </button>
        </div>
        <small>{say(timeline.edited ? "saveEdited" : "saveAbout")}</small>
      </section>
    </div>
  );
}
