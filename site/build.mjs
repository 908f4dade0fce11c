// Puts the app, the gem's page and the core into one file. bin/site builds the core first.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { parse } from "yaml";
import { call, initSync } from "../target/site/core/amidakuji_wasm.js";

const CORE = "target/site/core/amidakuji_wasm_bg.wasm";
const TARGET = ["safari15", "chrome100", "firefox100"];
const MOST_GZIPPED = 1_000_000;
// Where the manual's pages are, as seen from the app.
const MANUAL = process.env.MANUAL ?? "../../docs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} name @param {unknown} given */
const ask = (name, given = null) => JSON.parse(call(name, JSON.stringify(given), "en")).result;
/** @param {string} name */
const pagePart = (name) => ask("pagePart", name);

/** @param {string} entry @param {Record<string, unknown>} [constants] */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const alias = { "amidakuji-wasm": "./target/site/core/amidakuji_wasm.js" };
  return buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGET,
    define,
    alias,
    write: false,
  }).outputFiles[0].text;
}

function puzzles() {
  const files = readdirSync("puzzles").sort((one, other) => parseInt(one) - parseInt(other));
  return files
    .map((file) => parse(read(`puzzles/${file}`)))
    .map(({ width, height, horizontalLines }) => JSON.stringify({ width, height, horizontalLines }));
}

initSync({ module: readFileSync(CORE) });

// The names at its top level stay as they are, and the app calls them.
const ofTheGem = transformSync(pagePart("script") + read("lib/amidakuji/web/assets/lobby.js"), {
  minify: true,
  charset: "utf8",
  target: TARGET,
});
const styleOfTheGem = transformSync(pagePart("style") + read("lib/amidakuji/web/assets/lobby.css"), {
  loader: "css",
  minify: true,
  charset: "utf8",
  target: TARGET,
});
const worker = bundle("site/src/core/worker.ts", { CORE_BYTES: readFileSync(CORE).length });
if (worker.includes("externref")) throw new Error("the core has a table of references, on which iOS 15 traps");
const script =
  ofTheGem.code +
  bundle("site/src/main.tsx", { WORKER: worker, PUZZLES: puzzles(), RULES_THAT_FIT: ask("rulesThatFit"), MANUAL });
/** @type {Record<string, string>} */
const parts = {
  // Safari 15 runs WebAssembly only under 'unsafe-eval', and knows no worker-src.
  policy:
    `default-src 'none'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'unsafe-eval'; ` +
    "child-src 'self' blob:; worker-src 'self' blob:; manifest-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'",
  style: styleOfTheGem.code + bundle("site/src/style.css"),
  noscript: pagePart("noscript"),
  script,
  // An SVG icon would be parsed again at each change of screen.
  icon: readFileSync("site/icon.png").toString("base64"),
  core: readFileSync(`${CORE}.xz`).toString("base64"),
};
const page = read("site/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
const gzipped = gzipSync(page).length;
if (gzipped > MOST_GZIPPED) throw new Error(`the app is ${gzipped} bytes gzipped, but it may be ${MOST_GZIPPED}`);

mkdirSync("pkg/site", { recursive: true });
writeFileSync("pkg/site/index.html", page);
for (const file of readdirSync("site/hosted")) copyFileSync(`site/hosted/${file}`, `pkg/site/${file}`);
copyFileSync("docs/verify.html", "pkg/site/verify.html");
console.log(`Open pkg/site/index.html in a browser. It is ${Math.round(gzipped / 1000)} kB gzipped.`);
