// Plays the page that `./dev play --build` writes, with the mouse and the keys.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desk, riposte, shows } from "./harness.js";
/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

/**
 * What the tests read of the page's `App`.
 * @typedef {object} Peek
 * @property {Map<number, string>} names
 * @property {number} hero
 * @property {{tick: number, figures: Map<number, {unit: {position: {x: number, y: number}}, conditions: unknown[]}>}} scene
 * @property {{tick: number, world: {checksum(): bigint}}} timeline
 * @property {{world?: object}} [link]
 * @property {(order: object) => void} give
 * @property {(seconds: number) => void} advance
 */

/** @param {Page} page */
function gameIn(page) {
  return page.evaluateHandle(() => /** @type {Peek} */ (Reflect.get(window, "playground").game));
}

/**
 * @param {TestContext} t
 * @param {"range" | "match"} mode
 */
async function play(t, mode) {
  const desk = new Desk(t);
  const page = await desk.open(await desk.serve("../../build/play"));
  page.setDefaultTimeout(60000);
  await start(page, mode);
  return { desk, page };
}

/**
 * @param {Page} page
 * @param {string} mode
 */
async function start(page, mode) {
  await page.locator(".heroes button", { hasText: "Brack" }).click();
  await page.locator(`.modes .${mode}`).click();
  await page.locator(".hud").waitFor();
}

/**
 * @param {Page} page
 * @param {string} name the scenario's id for a unit
 */
async function positionOf(page, name) {
  const position = await (
    await gameIn(page)
  ).evaluate((game, wanted) => {
    const [id] = [...game.names].find(([, one]) => one === wanted) ?? [0];
    return game.scene.figures.get(id)?.unit.position;
  }, name);
  return position ?? assert.fail(`${name} is not in sight`);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function pointAt(page, name) {
  const [from, to] = [await positionOf(page, "player"), await positionOf(page, name)];
  const { x, y, width, height } = (await page.locator(".field").boundingBox()) ?? assert.fail();
  await page.mouse.move(x + width / 2 + (to.x - from.x) * 0.6, y + height / 2 - 40 - (to.y - from.y) * 0.6);
}

/**
 * Refreshes Brack's skills, and throws his anvil.
 * @param {Page} page
 * @param {string} name
 */
async function stun(page, name) {
  await page.locator(".offers button", { hasText: "Refresh" }).click();
  await page.locator(".skill:first-child .slot:not(.unusable)").waitFor();
  await pointAt(page, name);
  await page.keyboard.press("q");
}

/**
 * Runs the game ahead of the clock.
 * @param {Page} page
 * @param {number} ticks
 */
async function hurry(page, ticks) {
  await (
    await gameIn(page)
  ).evaluate((game, count) => {
    for (const end = game.timeline.tick + count; game.timeline.tick < end;) game.advance(1 / 30);
  }, ticks);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
}

/**
 * Clicks a button, and gives the path of the file that it downloads.
 * @param {Desk} desk
 * @param {Page} page
 * @param {string} name
 */
async function downloaded(desk, page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = join(desk.folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("one stun lands, another fails and says why, and an edit makes the first last longer", async (t) => {
  const { page } = await play(t, "range");
  await stun(page, "plain");
  await shows(page, ".note.landed", "“Stunned” lands on Dummy for 1s");
  await page.keyboard.press("q");
  await shows(page, ".refusal", "Anvil Toss: still cooling down");

  await stun(page, "warded");
  const failure = page.locator(".note.failed", { hasText: "does not land on Warded dummy: immune through Warding" });
  await failure.getByRole("button", { name: "Causes" }).click();
  const why = page.frameLocator("iframe").locator("#why");
  await why.getByText("player casts anvil_toss at warded").waitFor();
  assert.match(await why.innerText(), /stun from player does not land on warded: immune through warding/);
  await press(page, "Close");
  await press(page, "Resume");

  await press(page, "Edit rules");
  await page.getByLabel("File").selectOption("moba/heroes/brack.csv");
  const duration = page.getByLabel("anvil_toss Value:duration.1");
  await duration.fill("long");
  await page.locator(".sheet [aria-invalid=true]").first().waitFor();
  await shows(page, ".rules footer", "Not applied");
  await duration.clear();
  await duration.pressSequentially("40s");
  await shows(page, ".rules footer", "Applied to the running fight");
  await stun(page, "plain");
  await shows(page, ".note.landed", "“Stunned” lands on Dummy for 40s");
  await hurry(page, 10 * 30);
  await shows(page, ".state.current", /Stunned.*[23]\d\.\ds/);

  await page.reload();
  await shows(page, ".skills", "stuns them for 40 s");
});

test("the editor completes, marks errors in place, and opens, downloads and resets files", async (t) => {
  const { desk, page } = await play(t, "range");
  await press(page, "Edit rules");
  await page.locator(".cm-line", { hasText: "<Include" }).first().click();
  await page.keyboard.press("End");
  await page.keyboard.type('<Buff id="daze" sta');
  await shows(page, ".cm-tooltip-autocomplete", "stacking");
  await page.keyboard.type('te="Stunn');
  await shows(page, ".cm-tooltip-autocomplete", "Stunned");
  await page.keyboard.press("End");
  await page.keyboard.insertText("/>");
  await shows(page, ".problems", 'did you mean "Stunned"');
  await shows(page, ".cm-lintRange-error", 'state="Stunn"');
  assert.match(readFileSync(await downloaded(desk, page, "Download"), "utf8"), /<Buff id="daze" state="Stunn"\/>/);

  await press(page, "Reset");
  await page.locator(".problems > *").waitFor({ state: "detached" });
  const shipped = readFileSync(await downloaded(desk, page, "Download"), "utf8");
  const name = "<img src=x>";
  const buffer = Buffer.from(`\uFEFF${shipped.replace('name="Brack"', 'name="&lt;img src=x>"')}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "brack.xml", mimeType: "text/xml", buffer });
  await shows(page, ".stack header", name);
  assert.equal(await page.locator("img").count(), 0);

  await press(page, "中文");
  await shows(page, ".stack header", "布拉克");
});

test("a match with latency and a rewind is saved as a scenario and a replay that the command plays", async (t) => {
  const { desk, page } = await play(t, "match");
  await page.locator(".ware:not(.unusable)").first().click();
  await page.locator(".items button.slot").waitFor();
  await page.keyboard.press("g");
  await page.keyboard.press("Shift+Q");
  await page.locator(".skill .pips i").waitFor();

  await press(page, "Why");
  await page.getByLabel("Round trip").fill("200");
  await page.getByLabel("Packet loss").fill("10");
  await page.waitForFunction((game) => game.link?.world, await gameIn(page));
  const home = await positionOf(page, "brack");
  await page.locator(".minimap").click({ button: "right" });
  await hurry(page, 600);
  assert.ok((await positionOf(page, "brack")).x > home.x + 3000);
  await shows(page, ".link-state", /[1-9][\d.]* kB\/s/);

  await page.getByLabel("Round trip").fill("0");
  await page.getByLabel("Packet loss").fill("0");
  const checksum = async () => (await gameIn(page)).evaluate(({ timeline }) => timeline.world.checksum());
  await press(page, "Pause");
  const [end, before] = [await page.getByLabel("Rewind").inputValue(), await checksum()];
  await page.getByLabel("Rewind").fill("100");
  assert.notEqual(await checksum(), before);
  await page.getByLabel("Rewind").fill(end);
  assert.equal(await checksum(), before);
  await page.getByLabel("Rewind").fill("500");
  await press(page, "Resume");
  await page.locator(".minimap").click({ button: "right", position: { x: 128, y: 60 } });
  await hurry(page, 300);
  // A creep has no name in the scenario.
  await (
    await gameIn(page)
  ).evaluate((game) => {
    const creep = [...game.scene.figures].findLast(([id]) => !game.names.has(id));
    game.give({ type: "move", target: creep?.[0] });
  });
  await hurry(page, 100);

  const run = (/** @type {string[]} */ ...words) =>
    execFileSync(riposte, words, { cwd: desk.folder, encoding: "utf8" });
  const replayed = run("replay", await downloaded(desk, page, "Replay"), "--html", "page.html");
  assert.match(replayed, new RegExp(`replayed as recorded. Checksum 0*${(await checksum()).toString(16)}`));
  execFileSync("python3", ["-m", "zipfile", "-e", await downloaded(desk, page, "Scenario"), desk.folder]);
  assert.match(readFileSync(join(desk.folder, "moba/game.xml"), "utf8"), /<Move target="unit\(\d+\)"/);
  assert.match(run("run", "moba/game.xml", "--html", "page.html"), /10 expectations held/);
});

test("the full match plays, and the cost of its frames is reported", async (t) => {
  const { page } = await play(t, "match");
  await page.keyboard.press("g");
  await hurry(page, Number(process.env.MATCH_MINUTES ?? 3) * 1800);
  await page.locator(".minimap").click();

  // This figure is reported, and not judged.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const [frames, before] = [300, await busy()];
  const ticks = await (
    await gameIn(page)
  ).evaluate(async (game, count) => {
    // The page's clock advances as it would at 60 frames a second, however fast this machine draws them.
    const [request, first] = [requestAnimationFrame, game.timeline.tick];
    let now = performance.now();
    window.requestAnimationFrame = (run) => request(() => run((now += 1000 / 60)));
    for (let i = 0; i < count; ++i) await new Promise(request);
    return game.timeline.tick - first;
  }, frames);
  t.diagnostic(`${(((await busy()) - before) / frames).toFixed(1)} ms of the main thread's processor time a frame`);
  assert.ok(ticks > frames / 2 - 10, `${ticks} ticks`);
});
