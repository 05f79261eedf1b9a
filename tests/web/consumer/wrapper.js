// package.test.js runs this where the package is installed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, loadRules, Recorder, Replay, RiposteError, World } from "riposte";

await init();

/**
 * @param {string} body
 * @param {Parameters<typeof loadRules>[2]} [options]
 */
function game(body, options) {
  const text = `<Riposte format="2" tickRate="30"><State id="Idle"/>${body}
    <UnitType id="英雄" base="Idle" skills="go"><Base attribute="moveSpeed" value="300"/></UnitType></Riposte>`;
  const { rules, diagnostics } = loadRules("game.xml", () => text, options);
  assert.ok(rules, JSON.stringify(diagnostics));
  return { rules, type: rules.find("unitType", "英雄"), what: rules.find("skill", "go") };
}
const idle = '<Skill id="go"><Wait time="1s"/></Skill>';

test("bad rules give diagnostics, and bad arguments errors", () => {
  const { rules: none, diagnostics } = loadRules("a.xml", () => '<Riposte format="2">\n<Stat/></Riposte>');
  assert.deepEqual([none, diagnostics[0].file, diagnostics[0].line], [undefined, "a.xml", 2]);
  assert.match(loadRules("missing.xml").diagnostics[0].message, /read|open/);

  const { rules, type } = game(idle);
  const world = World.create(rules);
  assert.equal(world.unit(7), undefined);
  assert.throws(() => world.spawn({ type, facing: NaN }), RiposteError);
  assert.throws(() => world.spawn({ type, team: 40000 }), /40000 is not a whole number/);
  assert.throws(() => world.load(new Uint8Array(9)), { status: "refused" });
  assert.deepEqual(world.units(), []);
  world.destroy();
  assert.throws(() => world.step(), { status: "invalidArgument" });
});

test("numbers and names cross exactly, also after the memory has grown", () => {
  const { rules, type } = game(idle);
  const world = World.create(rules, { maxUnits: 60000 });
  const position = { x: -1234.5678, y: 0.0001, z: 0 };
  const unit = world.unit(world.spawn({ type, position, team: -2 }));
  assert.ok(unit);
  assert.deepEqual([unit.position, unit.team, rules.name(unit.type)], [position, -2, "英雄"]);
});

test("a host's effect keeps its memory, and what it throws comes out of the step", () => {
  /** @type {bigint[]} */
  const counts = [];
  const { rules, type, what } = game('<Skill id="go"><Count/></Skill>', {
    extensions: [
      {
        name: "Count",
        memoryCount: 1,
        run(_call, _hook, memory) {
          memory.set(0, memory.get(0) + 1n);
          if (counts.push(memory.get(0)) === 3) throw new Error("three");
        },
      },
    ],
  });
  const world = World.create(rules);
  const unit = world.spawn({ type });
  const cast = () => world.step([{ type: "cast", unit, what }]);
  cast();
  cast();
  assert.throws(cast, /three/);
  cast();
  assert.deepEqual(counts, [1n, 2n, 3n, 4n]);
});

test("a host's terrain answers through its out parameter", () => {
  const { rules, type } = game(idle);
  const world = World.create(rules, {
    terrain: { sweep: (_from, to, _radius, answer) => void (answer.x = Math.min(to.x, 25)) },
  });
  const unit = world.spawn({ type });
  world.step([{ type: "move", unit, hasPoint: true, point: { x: 900, y: 0, z: 0 } }]);
  for (let i = 0; i < 30; ++i) world.step();
  assert.equal(world.unit(unit)?.position.x, 25);
});

test("a replay plays back, and its world ends with it", () => {
  const { rules, type, what } = game(idle);
  const world = World.create(rules);
  const unit = world.spawn({ type });
  const recorder = Recorder.create(world, undefined);
  world.step([{ type: "cast", unit, what }]);
  recorder.add();
  assert.deepEqual(
    world.inputs().map((input) => [input.type, input.unit]),
    [["cast", unit]],
  );
  const replay = Replay.open(recorder.bytes());
  assert.deepEqual([replay.step(), replay.step()], [true, false]);
  const shown = replay.world();
  assert.equal(shown.checksum(), world.checksum());
  replay.destroy();
  assert.throws(() => shown.view(), RiposteError);
});
