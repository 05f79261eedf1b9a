// Uses the tarball that `./dev js` writes, from a project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Desk, documented } from "./harness.js";

const near = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

test("the tarball installs, has types, and runs the manual's fight and the wrapper's tests", (t) => {
  const desk = new Desk(t);
  /** @type {(program: string, ...words: string[]) => string} */
  const run = (program, ...words) =>
    execFileSync(program, words, {
      cwd: desk.folder,
      encoding: "utf8",
      env: { ...process.env, NODE_TEST_CONTEXT: undefined },
    });
  const [tarball] = readdirSync(near("../../build")).filter((name) => /^riposte-.*\.tgz$/.test(name));
  desk.write("package.json", '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", near(`../../build/${tarball}`));

  desk.write("duel.xml", documented("javascript.md", "xml"));
  desk.write("duel.js", documented("javascript.md", "js"));
  assert.equal(run("node", "duel.js"), documented("javascript.md", "text"));

  cpSync(near("consumer/wrapper.js"), join(desk.folder, "wrapper.js"));
  const types = ["--typeRoots", near("node_modules/@types"), "--types", "node", "--skipLibCheck"];
  run(
    near("node_modules/.bin/tsc"),
    "--checkJs",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    ...types,
    "wrapper.js",
    "duel.js",
  );
  assert.match(run("node", "--test-reporter=tap", "wrapper.js"), /# pass 5\n# fail 0/);
});
