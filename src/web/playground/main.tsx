import "@fontsource-variable/inter/wght.css";
import "./style.css";
import { render } from "preact";
import { useReducer } from "preact/hooks";
import { init } from "riposte";
import { App } from "./app";
import { Bar } from "./ui/Bar";
import { Dialog } from "./ui/parts";
import { Rules } from "./ui/Rules";
import { Stage } from "./ui/Stage";
import { Start } from "./ui/Start";
import { Why } from "./ui/Why";
import { language, say, setLanguage } from "./words";

function Page({ app }: { app: App }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  app.refresh = () => refresh(undefined);
  const { game, lineup, panel, inspector } = app;
  return (
    <>
      <Bar app={app} />
      {game ? (
        <main class="play">
          <Stage app={app} game={game} />
          {panel && (
            <aside>{panel === "rules" ? <Rules app={app} game={game} /> : <Why app={app} game={game} />}</aside>
          )}
        </main>
      ) : (
        lineup && <Start app={app} lineup={lineup} />
      )}
      {inspector !== undefined && (
        <Dialog title={say("inspector")} class="inspector" close={() => app.closeInspector()}>
          {inspector ? (
            <iframe title={say("inspector")} sandbox="allow-scripts" src={inspector} />
          ) : (
            <p>{say("working")}</p>
          )}
        </Dialog>
      )}
      {app.fault && (
        <button class="fault" role="alert" onClick={() => void app.attempt(() => undefined)}>
          {app.fault}
        </button>
      )}
    </>
  );
}

const app = new App();
// For the console, and for the tests.
Object.assign(window, { playground: app });
setLanguage(language);
await app.attempt(async () => {
  await Promise.all([init(), document.fonts.load('12px "Inter Variable"')]);
  app.leaveGame();
});
document.body.replaceChildren();
render(<Page app={app} />, document.body);
