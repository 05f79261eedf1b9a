// The strip along the top.
import type { App } from "../app";
import type { Game } from "../game/game";
import { clock, language, say, setLanguage } from "../words";
import { Icon } from "./parts";

function Score({ game }: { game: Game }) {
  const deaths = game.deaths.filter(({ tick }) => tick < game.timeline.tick);
  const lost = deaths.filter(({ team }) => team === game.team).length;
  return (
    <div class="score">
      <b class="ally">{deaths.length - lost}</b>
      <time>{clock(game.timeline.tick / game.catalog.tickRate)}</time>
      <b class="enemy">{lost}</b>
    </div>
  );
}

export function Bar({ app }: { app: App }) {
  const { game } = app;
  const switchLanguage = () => {
    setLanguage(language === "en" ? "zh-CN" : "en");
    app.refresh();
  };
  return (
    <header class="bar">
      <div>
        <h1>
          <Icon icon="fencer" />
          Riposte
        </h1>
        {game && (
          <>
            <button class="quiet" disabled={app.saving} onClick={() => void app.attempt(() => app.leaveGame())}>
              {say("newGame")}
            </button>
            <button class="quiet" onClick={() => app.toggle("dialog", "keys")}>
              {say("controls")}
            </button>
          </>
        )}
      </div>
      {game ? <Score game={game} /> : <span />}
      <div>
        {game && (
          <>
            <button onClick={() => void app.attempt(() => game.setPaused(!game.paused))}>
              <Icon icon={game.paused ? "play-button" : "pause-button"} />
              {say(game.paused ? "resume" : "pause")}
            </button>
            <button aria-pressed={app.panel === "why"} onClick={() => app.toggle("panel", "why")}>
              <Icon icon="magnifying-glass" />
              {say("why")}
            </button>
            <button aria-pressed={app.panel === "rules"} onClick={() => app.toggle("panel", "rules")}>
              <Icon icon="quill-ink" />
              {say("rules")}
            </button>
          </>
        )}
        <button class="quiet" onClick={switchLanguage}>
          {language === "en" ? "中文" : "English"}
        </button>
      </div>
    </header>
  );
}
