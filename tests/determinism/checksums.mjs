// As checksums.c, through the JavaScript package that `./dev js` builds.
import { init, loadRules, World } from "../../build/js/node.js";

/** @type {(hash: bigint, value: bigint) => bigint} */
const mix = (hash, value) => BigInt.asUintN(64, (hash ^ value) * 0x100000001b3n);
const hex = (/** @type {bigint} */ value) => value.toString(16).padStart(16, "0");

await init();
for (const path of process.argv.slice(2)) {
  const { rules, diagnostics } = loadRules(path);
  if (!rules) throw new Error(JSON.stringify(diagnostics));
  const world = World.createScenario(rules);
  let history = 0n;
  for (let tick = 0; tick < rules.scenarioTicks(); ++tick) {
    world.stepScenario();
    history = [world.checksum(), ...world.events().map(({ key }) => key)].reduce(mix, history);
  }
  console.log(hex(world.checksum()), hex(history), path);
}
