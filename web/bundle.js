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

const licences = [
  "halfturn is under Apache-2.0 or, as you choose, this licence:",
  readFileSync("../LICENSE-MIT", "utf8"),
  "The font DejaVu Sans Bold is under this one:",
  readFileSync("../LICENSE-DEJAVU", "utf8"),
];
const style = bundled("page/style.css");
const script = bundled("page/main.ts", {
  WORKER_SOURCE: JSON.stringify(bundled("page/worker.ts")),
  SAMPLE: JSON.stringify(readFileSync("../docs/samples/voles.csv", "utf8")),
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
const jobs = gzipSync(readFileSync("target/bound/jobs_bg.wasm"), { level: 9 }).toString("base64");

const parts = { policy, style, script, jobs };
const template = readFileSync("page/halfturn.html", "utf8");
const page = template.replace(/\/\*(\w+)\*\//g, (_, name) => parts[name]);
mkdirSync("../dist", { recursive: true });
writeFileSync("../dist/halfturn.html", page);
console.log(`wrote dist/halfturn.html: ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
