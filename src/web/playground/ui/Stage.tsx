// The field, its frame loop, and all that lies over it.
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { App } from "../app";
import { Camera } from "../draw/camera";
import { drawField } from "../draw/field";
import { Ground } from "../draw/ground";
import { Minimap } from "../draw/minimap";
import type { Pen } from "../draw/paint";
import { Controls, keyOf } from "../game/controls";
import type { Game } from "../game/game";
import { between } from "../game/scene";
import { say } from "../words";
import { Hud } from "./Hud";
import { Feed, Refusal } from "./Notes";
import { Dialog, Keys } from "./parts";
import { Shop } from "./Shop";
import { Stack } from "./Stack";

/** In milliseconds. The components, the fog and the minimap each follow the game this often, in different frames. */
const slowPeriod = 100;

/** Whether it took the key. */
function pageKey(app: App, game: Game, key: string): boolean {
  if (key === "Escape" && app.inspector !== undefined) app.closeInspector();
  else if (app.inspector !== undefined) return false;
  else if (key === "P") game.setPaused(!game.paused);
  else if (key === "Z") game.seek(game.timeline.tick - 5 * game.catalog.tickRate);
  else if (key === "G") app.toggle("dialog", "shop");
  else if (key === "H") app.toggle("dialog", "keys");
  else if (key === "I") void app.inspect();
  else if (key === "Escape" && app.dialog) app.dialog = undefined;
  else return false;
  return true;
}

function listen(app: App, game: Game, controls: Controls, signal: AbortSignal): void {
  const keyDown = (press: KeyboardEvent) => {
    const target = press.target as Element;
    const ownsKey =
      target.closest(".cm-editor, .sheet, select") ??
      (/^(Arrow|Space)/.test(press.code) && target.matches("input:focus-visible, button:focus-visible"));
    if (ownsKey || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
    if (!pageKey(app, game, keyOf(press)) && (app.inspector !== undefined || !controls.keyDown(press))) return;
    press.preventDefault();
    app.refresh();
  };
  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", (press) => controls.keyUp(press), { signal });
  addEventListener("pointerup", () => controls.buttonUp(), { signal });
  addEventListener("blur", () => controls.releaseAll(), { signal });
  // A button that was clicked would otherwise keep Space for itself.
  addEventListener("click", ({ detail, target }) => detail > 0 && (target as Element).closest("button")?.blur(), {
    signal,
  });
}

function Banner({ game }: { game: Game }) {
  const { ended, winner } = game.world.view();
  const outcome = winner === 0 ? "draw" : winner === game.team ? "victory" : "defeat";
  if (ended) return <div class={`banner ${outcome}`}>{say(outcome)}</div>;
  return game.paused ? (
    <div class="paused">
      <kbd>P</kbd> {say("paused")}
    </div>
  ) : null;
}

export function Stage({ app, game }: { app: App; game: Game }) {
  const camera = useMemo(() => new Camera(), [game]);
  const controls = useMemo(() => new Controls(game, camera), [game]);
  const [field, corner] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)];
  const minimap = useRef<Minimap>();

  useEffect(() => {
    const [pen, cornerPen] = [field, corner].map(({ current }) => current?.getContext("2d") as Pen);
    const sizes = new ResizeObserver(([{ contentRect }]) =>
      Object.assign(camera, { width: contentRect.width, height: contentRect.height }),
    );
    sizes.observe(pen.canvas);
    const ending = new AbortController();
    listen(app, game, controls, ending.signal);
    let ground: Ground | undefined;
    const slowJobs = [
      () => app.refresh(),
      () => ground?.readFog(game.world, game.team),
      () => minimap.current?.draw(cornerPen, game, camera),
    ];
    let [last, jobsDone] = [performance.now(), 0];
    const frame = (now: number) => {
      if (app.game !== game) return;
      requestAnimationFrame(frame);
      const seconds = Math.min(Math.max(now - last, 0) / 1000, 0.25);
      last = now;
      if (app.inspector) return;
      controls.frame(seconds);
      try {
        game.advance(seconds);
      } catch (error) {
        game.paused = true;
        void app.attempt(() => Promise.reject(error));
      }
      if (ground?.rules !== game.catalog.rules) {
        ground?.element.remove();
        ground = new Ground(game.catalog.rules);
        pen.canvas.before(ground.element);
        minimap.current = new Minimap(ground);
      }
      const player = game.scene.figures.get(game.hero);
      camera.middle =
        camera.lookingAt ?? (player ? between(player.from, player.unit.position, game.share) : camera.middle);
      ground.follow(camera);
      drawField(pen, camera, game, controls);
      const jobsDue = Math.floor((now * slowJobs.length) / slowPeriod);
      for (jobsDone = Math.max(jobsDone, jobsDue - slowJobs.length); jobsDone < jobsDue;)
        slowJobs[jobsDone++ % slowJobs.length]();
    };
    requestAnimationFrame(frame);
    return () => {
      sizes.disconnect();
      ending.abort();
    };
  }, [game]);

  // Bringing the pointer over from the editor is enough, or the next Q would be typed into the rules.
  const takeKeys = () => (document.activeElement as HTMLElement | null)?.blur();
  const track = ({ offsetX, offsetY }: PointerEvent) => (controls.pointer = { x: offsetX, y: offsetY });
  const press = (event: PointerEvent) => {
    takeKeys();
    track(event);
    controls.buttonDown(event);
    app.refresh();
  };
  const zoom = ({ deltaY }: WheelEvent) =>
    (camera.zoom = Math.min(Math.max(camera.zoom - 0.1 * Math.sign(deltaY), 0.4), 1));
  const onMinimap = ({ buttons, offsetX, offsetY, type, currentTarget }: PointerEvent) => {
    const { clientWidth, clientHeight } = currentTarget as Element;
    const point = minimap.current?.pointAt(offsetX / clientWidth, offsetY / clientHeight);
    if (buttons === 1) camera.lookingAt = point;
    else if (buttons === 2 && type === "pointerdown" && point) controls.walk("move", point);
  };
  const close = () => app.toggle("dialog", undefined);
  return (
    <div
      class={`stage ${game.player?.alive === false ? "dead" : ""}`}
      onContextMenu={(event) => event.preventDefault()}
      onPointerEnter={({ buttons }) => buttons === 0 && takeKeys()}
    >
      <div class="layers">
        <canvas class="field" ref={field} onPointerMove={track} onPointerDown={press} onWheel={zoom} />
      </div>
      <Stack app={app} game={game} />
      {app.panel !== "why" && <Feed app={app} game={game} />}
      <Banner game={game} />
      <Refusal game={game} />
      <canvas class="minimap" ref={corner} onPointerDown={onMinimap} onPointerMove={onMinimap} />
      <Hud app={app} game={game} controls={controls} />
      {app.dialog === "shop" && <Shop game={game} close={close} />}
      {app.dialog === "keys" && (
        <Dialog title={say("controls")} class="help" close={close}>
          <Keys />
        </Dialog>
      )}
    </div>
  );
}
