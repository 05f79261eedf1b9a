// What landed and what did not, each with a way to its rule and its causes.
import type { App } from "../app";
import type { Game } from "../game/game";
import type { Note } from "../game/notes";
import { clock, language, say } from "../words";

export function NoteRow({ app, game, note }: { app: App; game: Game; note: Note }) {
  const { place } = note;
  return (
    <li class={`note ${note.tone}`}>
      <p>{note.text[language]}</p>
      <time>{clock(note.tick / game.catalog.tickRate)}</time>
      <button class="link" onClick={() => void app.inspect(note)}>
        {say("causes")}
      </button>
      {place && (
        <button class="link rule" title={place.file} onClick={() => app.showRule(place)}>
          {place.file.replace(/.*\//, "")}:{place.line}
        </button>
      )}
    </li>
  );
}

function recent({ notes, timeline, catalog }: Game, seconds: number): Note[] {
  return notes.filter(({ tick }) => tick < timeline.tick && timeline.tick - tick < seconds * catalog.tickRate);
}

export function Feed({ app, game }: { app: App; game: Game }) {
  const notes = recent(game, 12).filter(({ type }) => type !== "orderRefused");
  return (
    <ul class="feed">
      {notes
        .slice(-4)
        .reverse()
        .map((note) => (
          <NoteRow key={note} app={app} game={game} note={note} />
        ))}
    </ul>
  );
}

export function Refusal({ game }: { game: Game }) {
  const note = recent(game, 2.5).findLast(({ type }) => type === "orderRefused");
  return (
    <div class="refusal" role="status">
      {note && <p key={note}>{note.text[language]}</p>}
    </div>
  );
}
