// Prints the page's figures: node measure.js COMMAND TABLE -c NAME [FLAG NAME]…
// The flags are those of suspects that name columns. COMMAND, a release build of halfturn,
// is timed on the same table in the same run.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { launch, PAGE } from "./browsers.js";

const RUNS = 15;
const several = { type: "string", multiple: true, default: [] };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    column: { ...several, short: "c" },
    match: several,
    when: several,
    "group-by": several,
  },
});
const [command, table] = positionals;
const browser = await launch();

async function repeat(measure) {
  const results = [];
  for (let run = 0; run < RUNS; run++) results.push(await measure());
  return results;
}

function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** In a new page, `shown(selector)` gives the time of the frame that first holds such an element. */
async function open(hash) {
  const page = await browser.newPage({ locale: "en" });
  await page.addInitScript(() => {
    // Looking on every frame would keep the browser drawing, and slow what is measured.
    window.shown = (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now()));
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    window.answered = shown(".answer strong");
  });
  await page.goto(PAGE + hash);
  return page;
}

async function opening() {
  const page = await open("");
  const time = await page.evaluate(() => answered);
  await page.close();
  return time;
}

let ofCommand;
function suspectsInCommand() {
  const flags = Object.entries(values).flatMap(([flag, names]) =>
    names.map((name) => `--${flag}=${name}`),
  );
  const start = performance.now();
  const { stdout } = spawnSync(command, ["suspects", table, ...flags, "--format=json"], {
    maxBuffer: 1e9,
  });
  const time = performance.now() - start;
  ofCommand = String(stdout)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return time;
}

/** From the choice of the column of labels, which is made last, until the suspects are drawn. Their rows follow. */
let ofPage;
async function suspectsInPage() {
  const page = await open("#check");
  const menu = (name, i) => page.getByLabel(`${name} ${i + 1}`, { exact: true });
  const choose = async (name, columns) => {
    for (const [i, column] of columns.entries()) await menu(name, i).selectOption(column);
  };
  await page.locator("input[type=file]").first().setInputFiles(table);
  await choose("What stays the same", values.match);
  await choose("When it was recorded", values.when);
  await choose("Separate groups", values["group-by"]);
  const time = await menu("Column of labels", 0).evaluate(async (select, column) => {
    const start = performance.now();
    select.value = column;
    select.dispatchEvent(new Event("change"));
    return (await shown(".suspects")) - start;
  }, values.column[0]);
  ofPage ??= await page.locator(".suspects h3").allTextContents();
  await page.close();
  return time;
}

console.log(`size: ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB`);
console.log(`8824 shows after: ${Math.round(median(await repeat(opening)))} ms`);
if (table) {
  // In turns, so that a slow spell of the machine falls on both.
  const runs = await repeat(async () => ({
    command: suspectsInCommand(),
    page: await suspectsInPage(),
  }));
  const inCommand = Math.round(median(runs.map((run) => run.command)));
  const inPage = Math.round(median(runs.map((run) => run.page)));
  const ratio = median(runs.map((run) => run.page / run.command));
  const expected = ofCommand
    .slice(0, ofPage.length)
    .map(({ label, probably, level }) =>
      probably
        ? `${label} is probably ${probably} ${level}`
        : `${label} is probably wrong ${level}`,
    );
  const isSame = String(expected) === String(ofPage);
  console.log(`suspects: ${inPage} ms, ${ratio.toFixed(1)} times the command's ${inCommand} ms`);
  console.log(
    `the first ${ofPage.length} suspects are ${isSame ? "" : "NOT "}the command's, in order`,
  );
}
await browser.close();
