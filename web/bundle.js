// Folds the page, its worker and the compiled jobs into dist/halfturn.html.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

function bundled(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, charset: "utf8", target: "es2022" };
  return buildSync({ ...options, entryPoints: [entry], define }).outputFiles[0].text;
}

function hashed(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function sample(name) {
  return JSON.stringify(readFileSync(`../docs/samples/${name}`, "utf8"));
}

/**
 * Seven bits to a character, which is an eighth shorter than base 64. HTML would change a
 * zero or a carriage return, and `</` or `<!` could end the element, so those get an eighth bit.
 */
function asText(bytes) {
  const characters = [];
  const add = (code) =>
    characters.push(String.fromCharCode([0, 13].includes(code) ? code + 128 : code));
  let [bits, held] = [0, 0];
  for (const byte of bytes) {
    bits = (bits << 8) | byte;
    for (held += 8; held >= 7; held -= 7) add((bits >> (held - 7)) & 0x7f);
  }
  if (held > 0) add((bits << (7 - held)) & 0x7f);
  return characters.join("").replace(/<(?=[/!])/g, String.fromCharCode(60 + 128));
}

const licences = [
  "halfturn is under Apache-2.0 or, as you choose, this licence:",
  readFileSync("../LICENSE-MIT", "utf8"),
  "The font DejaVu Sans Bold is under this one:",
  readFileSync("../LICENSE-DEJAVU", "utf8"),
  "Preact is under this one:",
  readFileSync("node_modules/preact/LICENSE", "utf8"),
];
const style = bundled("page/style.css");
const script = bundled("page/main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundled("page/worker.ts")),
  SAMPLE: sample("voles.csv"),
  FINISH: sample("finish.csv"),
  RUNNERS: sample("runners.csv"),
  LICENCES: JSON.stringify(licences.join("\n\n")),
});
const policy = [
  "default-src 'none'",
  `script-src ${hashed(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashed(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const jobs = asText(gzipSync(readFileSync("target/bound/jobs_bg.wasm"), { level: 9 }));

const parts = { policy, style, script, jobs };
const template = readFileSync("page/halfturn.html", "utf8");
const page = template.replace(/\/\*(\w+)\*\//g, (_, name) => parts[name]);
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/halfturn.html", page);
console.log(`wrote dist/halfturn.html: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
