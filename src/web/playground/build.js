// Writes build/play. It needs build/js, and the tools module in build-cross/wasm.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const top = (/** @type {string} */ path) => join(here, "../../..", path);
const read = (/** @type {string} */ path) =>
  readFileSync(path, "utf8")
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
const out = top("build/play");

/** @type {Record<string, string>} The two games and all that they include; and the stock files, which an edit may. */
const rules = {};
/** @param {string} path */
function gather(path) {
  if (path in rules) return;
  rules[path] = read(top(`configs/${path}`));
  const included = rules[path].replace(/<!--.*?-->/gs, "").matchAll(/<(?:Include|Table)\s[^>]*?path="([^"]*)"/g);
  for (const [, relative] of included) gather(posix.join(path, "..", relative));
}
["moba/match.xml", "moba/range.xml", ...readdirSync(top("configs/stock")).map((name) => `stock/${name}`)].forEach(
  gather,
);

// The whole set is 6 MB, so only the icons that are named somewhere go in.
const sources = ["ui", "draw", "game"].flatMap((folder) =>
  readdirSync(join(here, folder)).map((name) => read(join(here, folder, name))),
);
const named = new Set(
  [...sources, ...Object.values(rules)].flatMap((text) => text.match(/(?<=^|[",;\t])[a-z0-9-]+(?=[",;\t]|$)/gm) ?? []),
);
/** @type {Record<string, {body: string}>} */
const everyIcon = JSON.parse(read(join(here, "node_modules/@iconify-json/game-icons/icons.json"))).icons;
const icons = Object.fromEntries(
  Object.entries(everyIcon).flatMap(([name, { body }]) =>
    named.has(name) ? [[name, / d="([^"]*)"/.exec(body)?.[1]]] : [],
  ),
);

rmSync(out, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["main.tsx", "tools_worker.ts"],
  outdir: out,
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: "es2022",
  loader: { ".woff2": "file" },
  alias: { riposte: top("build/js/index.js") },
  plugins: [
    {
      name: "built",
      setup(bundler) {
        bundler.onResolve({ filter: /^built:tools$/ }, () => ({ path: top("build-cross/wasm/riposte_tools.mjs") }));
        bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
        bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
          contents: JSON.stringify(path === "built:rules" ? rules : icons),
          loader: "json",
        }));
      },
    },
  ],
});
cpSync(join(here, "index.html"), join(out, "index.html"));
cpSync(top("build/js/riposte_api.wasm"), join(out, "riposte_api.wasm"));
cpSync(top("build-cross/wasm/riposte_tools.wasm"), join(out, "riposte_tools.wasm"));

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...packages].sort().map((folder) => {
  const file = readdirSync(join(here, folder)).find((name) => /^licen[cs]e/i.test(name)) ?? "package.json";
  return `${folder.replace("node_modules/", "")}\n\n${read(join(here, folder, file))}`;
});
const credit =
  "Icons by Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0:\nhttps://creativecommons.org/licenses/by/3.0/\n";
writeFileSync(
  join(out, "licences.txt"),
  [`Riposte\n\n${read(top("LICENSE"))}`, credit, ...licences].join("\n----\n\n"),
);
