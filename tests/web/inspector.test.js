import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { get, request } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { groupsOf, Run } from "../../src/web/inspector/run.js";
import { rowsOf } from "../../src/web/inspector/spans.js";
import { Desk, painted, riposte, scrub, shows } from "./harness.js";
import { longMatch } from "./long_match.js";
/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} id
 */
function pictureOf(page, id) {
  return page.locator(id).evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
}

/** @param {Page} page */
async function runIn(page) {
  return new Run(JSON.parse((await page.locator("#run").textContent()) ?? ""));
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function clickRefusal(page, text) {
  await page.locator("#log-level").selectOption("2");
  await page.locator("#log .row", { hasText: text }).click();
  await painted(page);
}

test("the scrubber drives the stack, the tree and the map", async (t) => {
  const desk = new Desk(t);
  const page = await desk.open(desk.page("fight.xml"));
  await scrub(page, 20);
  assert.deepEqual(await page.locator(".stack-list .chip").allTextContents(), ["Casting", "Idle"]);
  assert.match((await page.locator(".node.running").last().textContent()) ?? "", /^Wait/);
  await shows(page, ".meter", "health 940 / 1000");
  const early = await pictureOf(page, "#map");

  await scrub(page, 80);
  assert.deepEqual(await page.locator(".stack-list .chip").allTextContents(), ["Dashing", "Idle", "Rooted"]);
  await shows(page, ".stack-list .item", /Dashing.*suspended/);
  assert.notEqual(await pictureOf(page, "#map"), early);

  await page.keyboard.press("Shift+ArrowRight");
  await shows(page, ".buffs-list", "burn");
  assert.equal(await page.locator("#tick").inputValue(), "110");
  await page.locator("#speed").selectOption("16");
  await page.locator("#play").click();
  await shows(page, "#time", "8.97s");
});

test("clicking a refusal shows its causes, with each rule's file and line", async (t) => {
  const desk = new Desk(t);
  const page = await desk.open(desk.page("fight.xml"));
  await clickRefusal(page, "witch cannot cast kindle");
  const why = await page.locator("#why").innerText();
  assert.match(why, /90\s+witch cannot cast kindle at knight: blocked by Stunned\s+rules\.xml:9\n/);
  assert.match(why, /witch gains stun from knight[^]*15\s+knight casts storm_hammer at witch\s+fight\.xml:14/);
  assert.equal(await page.locator("#unit-name").textContent(), "witch");
  assert.equal(await page.locator("#tick").inputValue(), "90");

  await clickRefusal(page, "drain is interrupted");
  await shows(page, "#why", "knight launches hammer");
});

test("a marker in a lane can be clicked, on a narrow screen too", async (t) => {
  const desk = new Desk(t);
  const page = await desk.open(desk.page("fight.xml"), 390, 800);
  await page.locator("#filter").fill("pyro");
  await painted(page);
  const width = await page.locator("#lanes").evaluate((canvas) => canvas.clientWidth);
  await page.locator("#lanes").click({ position: { x: 68 + ((width - 68) * 203.5) / 270, y: 41 } });
  await shows(page, "#why", /does not land on pyro: immune.*pyro casts resolve/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("actions, their boxes and weapon phases are shown", async (t) => {
  const desk = new Desk(t);
  const config = (/** @type {string} */ path) => fileURLToPath(new URL(`../../configs/${path}`, import.meta.url));
  const page = await desk.open(desk.page(config("fighter/scenarios/three-hit-swing.xml")));
  await scrub(page, 9);
  await shows(page, ".action-list", /whirlKick\s*frame 8/);
  const above = await pictureOf(page, "#map");
  await page.locator("#map-side").click();
  await painted(page);
  assert.notEqual(await pictureOf(page, "#map"), above);

  await page.goto(desk.page(config("../tests/cases/weapon-switch.xml")));
  await scrub(page, 45);
  await shows(page, ".weapon-list", /pistol\s*equipping/);
});

test("a death has a marker and a recap, and the log finds it", async (t) => {
  const desk = new Desk(t);
  desk.edit("fight.xml", 'amount="60"', 'amount="600"');
  desk.edit("fight.xml", "<Expect", "<!--");
  desk.edit("fight.xml", 'reason="blocked"/>', "-->");
  desk.edit("fight.xml", 'buffs="spell_immunity"/>', "-->");
  const page = await desk.open(desk.page("fight.xml"));
  await painted(page);
  const width = await page.locator("#lanes").evaluate((canvas) => canvas.clientWidth);
  await page.locator("#lanes").click({ position: { x: 108 + ((width - 108) * 35.5) / 270, y: 41 } });
  await shows(page, "#why", "knight dies, killed by witch");
  assert.match((await page.locator(".recap").allTextContents()).join(), /^witch(\d+),drain ×2\1$/);

  for (const [kind, word, lines] of /** @type {const} */ ([
    ["deaths", "", 1],
    ["damage", "DRAIN knight", 2],
  ])) {
    await page.locator("#log-level").selectOption(kind);
    await page.locator("#log-search").fill(word);
    await painted(page);
    assert.equal(await page.locator("#log .row").count(), lines);
  }
});

test("keys work after a click, and a click leaves the log and its filter alone", async (t) => {
  const desk = new Desk(t);
  const page = await desk.open(desk.page("fight.xml"));
  await page.locator("#tick").fill("0:04");
  await page.keyboard.press("Enter");
  await painted(page);
  assert.equal(await page.locator("#tick").inputValue(), "120");

  await page.locator("#log-unit").click();
  await page.keyboard.press("n");
  await shows(page, "#log .chosen", "does not land on pyro");
  await page.locator("#zoom-in").click();
  await page.keyboard.press("Space");
  await shows(page, "#play", "Pause");
  await page.locator("#play").click();

  await scrub(page, 20);
  const line = page.locator("#log .row", { hasText: "witch casts drain" });
  await line.scrollIntoViewIfNeeded();
  await painted(page);
  const before = await line.boundingBox();
  await line.click();
  await shows(page, "#unit-name", "witch");
  assert.equal(await page.locator("#log-unit-name").textContent(), "knight");
  assert.deepEqual(await line.boundingBox(), before);
});

test("a match opens on a hero, N skips the creeps, and the map can be dragged", async (t) => {
  const desk = new Desk(t);
  desk.write(
    "lane.xml",
    `<Riposte format="2" tickRate="30"><Include path="fight.xml"/><UnitType id="creep" base="Idle"/>
    <Scenario ticks="20"><Unit id="imp" type="creep"/><Unit id="ann" type="hero" x="400"/>
    <At tick="3" unit="imp"><Cast skill="drain"/></At><At tick="5" unit="ann"><Cast skill="resolve"/></At>
    <At tick="9" unit="ann"><Cast skill="resolve"/></At></Scenario></Riposte>`,
  );
  const page = await desk.open(desk.page("lane.xml"));
  await shows(page, "#unit-name", "ann");
  await page.keyboard.press("n");
  await shows(page, "#why", "ann cannot cast resolve");
  const run = await runIn(page);
  assert.deepEqual(
    rowsOf(run, run.units[1])
      .at(-1)
      ?.spans.map(({ from, label }) => [from, label]),
    [[5, "resolve"]],
  );

  await page.locator("#map-large").click();
  await painted(page);
  const fitted = await pictureOf(page, "#map");
  await page.locator("#map").dragTo(page.locator("#map"), { targetPosition: { x: 50, y: 50 }, steps: 3 });
  await painted(page);
  assert.notEqual(await pictureOf(page, "#map"), fitted);
  await page.locator("#map-fit").click();
  await painted(page);
  assert.equal(await pictureOf(page, "#map"), fitted);
});

test("the boxes that met are there on the tick of the hit, and hit stop follows", async (t) => {
  const desk = new Desk(t);
  const file = new URL("../../configs/fighter/scenarios/guard-and-just-block.xml", import.meta.url);
  const run = await runIn(await desk.open(desk.page(fileURLToPath(file))));
  const [, , attacker, guard] = run.units;
  /** @type {(unit: typeof guard, tick: number) => number[]} */
  const attacking = (unit, tick) => groupsOf(run.trackAt(run.series(unit).boxes, tick), 11).map(([attack]) => attack);
  assert.deepEqual(
    [attacking(attacker, 13), attacking(guard, 13)],
    [
      [1, 0],
      [0, 0, 0],
    ],
  );
  const stops = rowsOf(run, attacker).find(({ title }) => title === "frames")?.spans;
  assert.deepEqual(
    stops?.map(({ from, to }) => [from, to]),
    [[14, 23]],
  );
});

test("names from files stay text", async (t) => {
  const desk = new Desk(t);
  const name = "</script><img/src=x><!--@RUN@$&";
  const written = name.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  desk.write(
    "odd.xml",
    `<Riposte format="1"><State id="${written}"/><UnitType id="英雄" base="${written}"/>
    <Scenario ticks="1"><Unit id="${written}" type="英雄"/></Scenario></Riposte>`,
  );
  const page = await desk.open(desk.page("odd.xml"));
  await shows(page, "#log", `${name} appears as 英雄`);
  assert.equal(await page.locator("#unit-name").textContent(), name);
  assert.equal(await page.locator(".chip").textContent(), name);
  assert.equal(await page.locator("img").count(), 0);
});

test("a save replays the fight, keeps the place and marks what changed", async (t) => {
  const desk = new Desk(t);
  const { url, server } = await desk.watch();
  const page = await desk.open(url);
  await scrub(page, 20);
  await shows(page, ".meter", "health 940 / 1000");

  desk.edit("fight.xml", 'amount="60"', 'amount="75"');
  await shows(page, ".meter", "health 925 / 1000");
  assert.equal(await page.locator("#tick").inputValue(), "20");
  await shows(page, "#changes-title", "from tick 20: 4 new, 4 gone");
  await shows(page, "#changes", "− knight takes 60 damage");
  await shows(page, "#log .changed", "knight takes 75 damage");

  desk.edit("rules.xml", 'state="Stunned"', 'state="Stuned"');
  await shows(page, "#problems", /last good run.*rules\.xml:23:.*did you mean "Stunned"/);
  await shows(page, ".meter", "health 925 / 1000");

  desk.edit("rules.xml", 'state="Stuned"', "");
  await page.locator("#problems").waitFor({ state: "hidden" });
  await shows(page, "#failures", 'expected current="Stunned"');
  server.kill();
  await shows(page, "#live", "not connected");
});

test("watching can start on a broken file, and notices a missing include arrive", async (t) => {
  const desk = new Desk(t);
  desk.edit("fight.xml", "<Wall", '<Include path="later.xml"/><Wall');
  const page = await desk.open((await desk.watch()).url);
  await shows(page, "#problems", "later.xml");
  desk.write("later.xml", '<Riposte format="1"/>');
  await shows(page, "#summary", "2 expectations held");
});

test("the server answers only to its own name, and does not share its port", async (t) => {
  const desk = new Desk(t);
  const { url } = await desk.watch();
  const statusAs = (/** @type {string} */ host) =>
    new Promise((done) => get(url, { headers: { host } }, (response) => done(response.resume().statusCode)));
  assert.equal(await statusAs("localhost"), 200);
  assert.equal(await statusAs("elsewhere.invalid"), 403);
  const again = ["run", "fight.xml", "--watch", "--port", new URL(url).port];
  assert.equal(spawnSync(riposte, again, { cwd: desk.folder, timeout: 30000 }).status, 2);
});

test("the server cuts ranges as asked, and reads no request body", async (t) => {
  const { url } = await new Desk(t).watch();
  const whole = Buffer.from(await (await fetch(url)).arrayBuffer());
  const size = whole.length;
  for (const [range, status, from, to] of /** @type {const} */ ([
    ["2-5", 206, 2, 6],
    ["-4", 206, size - 4, size],
    [`${size - 3}-${size + 90}`, 206, size - 3, size],
    [`${size}-`, 416, 0, 0],
    ["0-1,4-5", 200, 0, size],
  ])) {
    const response = await fetch(url, { headers: { range: `bytes=${range}` } });
    const given = { 200: null, 206: `bytes ${from}-${to - 1}/${size}`, 416: `bytes */${size}` }[status];
    assert.deepEqual([response.status, response.headers.get("content-range")], [status, given]);
    assert.deepEqual(Buffer.from(await response.arrayBuffer()), whole.subarray(from, to));
  }
  // The body never comes, so an answer shows that it was not waited for.
  const statusOf = (/** @type {string} */ method) =>
    new Promise((done) => {
      const headers = { "transfer-encoding": "chunked" };
      const asking = request(url, { method, headers }, (response) => done(response.resume().statusCode));
      asking.on("error", done).flushHeaders();
    });
  assert.deepEqual([await statusOf("GET"), await statusOf("POST")], [413, 405]);
});

test("a long match of 150 units makes a small page with few elements", async (t) => {
  const minutes = Number(process.env.MATCH_MINUTES ?? 30);
  const desk = new Desk(t);
  desk.write("match.xml", longMatch(minutes));
  const url = desk.page("match.xml");
  const bytes = statSync(new URL(url)).size;
  assert.ok(bytes < minutes * 1.5e6, `${bytes} bytes`);
  const page = await desk.open(url);
  await scrub(page, minutes * 1800 - 1);
  await shows(page, "#log .row", String(minutes * 1800 - 1).slice(0, -1));
  assert.ok((await page.locator("*").count()) < 500);

  // These figures are reported, and not judged.
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  t.diagnostic(`${bytes} bytes`);
  for (const [what, stride, zooms] of /** @type {const} */ ([
    ["playing", 1, 0],
    ["dragging across the match", minutes * 18, 0],
    ["dragging, zoomed out", minutes * 18, 7],
  ])) {
    for (let i = 0; i < zooms; ++i) await page.locator("#zoom-out").click();
    await scrub(page, 100);
    const before = await busy();
    await page.locator("#scrubber").evaluate(async (element, ticks) => {
      for (let i = 0; i < 100; ++i) {
        /** @type {HTMLInputElement} */ (element).valueAsNumber += ticks;
        element.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
    }, stride);
    t.diagnostic(`${what}: ${(((await busy()) - before) / 100).toFixed(1)} ms of processor time a frame`);
  }
});
