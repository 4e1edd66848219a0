// From two tables, through the user's verdicts, to the joined table.

import assert from "node:assert/strict";
import { strFromU8, unzipSync } from "fflate";
import { download, drop, field, press, reads, sample, upload, visit } from "./browser.js";

const READINGS = { hash: "#readings" };

async function openBoth(page, readings, list, column) {
  await drop(page, ".bench > :nth-child(1) h2", readings);
  await field(page, "Column of labels 1").selectOption(column);
  await drop(page, ".bench > :nth-child(2) h2", list);
  await field(page, "Column of labels in use 1").selectOption(column);
}

async function joined(page) {
  return (await download(page, "As CSV")).bytes.toString().trim().split("\r\n");
}

visit("one row of a repeated bib is decided, and comes back next time", READINGS, async (page) => {
  await press(page, "Try a sample");
  const repeated = page.locator(".answers > li:has(.repeated)");
  await field(repeated, "Which rows the verdict is for").selectOption("For line 7");
  await field(repeated, "Another label").fill("149");
  await press(repeated, "Use it");
  await reads(page, ".verdict-bar .decided", "117 → 149 finish.csv: line 7");
  await reads(page, ".repeated");
  await press(page, "Wrong, label unknown");
  await reads(page, ".report h2", "5 readings ok, 1 decided but not ok, 2 labels absent");
  const rows = await joined(page);
  assert.deepEqual(
    [rows[1], rows[6]],
    ["1,117,35:02,117,ok,,,Runner Two", "6,117,44:03,149,ok,,,Runner Five"],
  );

  const { name, bytes } = await download(page, "Download the corrections");
  await page.reload();
  await press(page, "Try a sample");
  await page.locator(".answers").first().waitFor();
  await drop(page, "footer", [name, bytes]);
  await reads(page, ".verdicts h2", "Your 2 verdicts");
  await reads(page, "[aria-busy=true]");
  assert.deepEqual(await joined(page), rows);
});

visit("nothing is joined on a guess, until the probable are accepted", READINGS, async (page) => {
  const tubes = Array.from({ length: 40 }, (_, n) => `T${3709 * n + 300001}`);
  const found = `tube\n${tubes.join("\n").replace("T300001", "T300007")}\n`;
  const list = `tube,site\n${tubes.map((tube, n) => `${tube},site ${n}\n`).join("")}`;
  await openBoth(page, ["found.csv", found], ["list.csv", list], "tube");
  assert.match((await joined(page))[1], /^T300007,,near,T300001,/);
  await press(page, "Accept all the probable ones");
  await reads(page, ".aside summary", "Accepted: 1 reading");
  assert.match((await joined(page))[1], /^T300007,T300001,accepted,.*,site 0$/);
  const { name, bytes } = await download(page, "Download the joined table");
  assert.equal(name, "found-joined.xlsx");
  assert.match(
    Object.values(unzipSync(bytes))
      .map((part) => strFromU8(part))
      .join(),
    /site 39/,
  );
  await press(page, "Take back the accepted ones");
  await reads(page, ".aside");
});

visit("a misplaced tube says where it belongs, in Box or box", READINGS, async (page) => {
  const [name, text] = sample("stock-take.csv");
  await openBoth(page, [name, text.replace("box", "Box")], sample("freezer.csv"), "tube");
  await reads(page, ".report h2", "5 readings ok");
  await reads(
    page,
    ".unchecked",
    "Repeated and absent labels were not looked for. Look for them",
    "Only the labels were compared, though both tables have Box.",
  );
  await press(page, "Look for them");
  await field(page, "Separate groups 1").selectOption("Box");
  await reads(page, ".answers h3", "S1029 belongs in Box A misplaced");
  await reads(page, ".unchecked");
});

visit("a conflict shows the list's value beside the reading's row", READINGS, async (page) => {
  const rows = Array.from({ length: 20 }, (_, n) => `T${37 * n + 300},${"FM"[n % 2]}\n`).join("");
  const table = (name, rows) => [name, `tag,sex\n${rows}`];
  await openBoth(page, table("seen.csv", rows.replace("F", "M")), table("list.csv", rows), "tag");
  await field(page, "What stays the same 1").selectOption("sex");
  await reads(page, ".answers h3", "T300 differs from the list in sex conflict");
  await reads(page.locator(".candidates li").first(), ".listed", "sex F");
  await reads(page, ".answers tbody tr", "2 , a suspect T300 M");
});

visit("readings in several columns get their answers", READINGS, async (page) => {
  await upload(page.locator(".picker").first(), "ears.csv", "left,right\n101,102\n103,777\n");
  await field(page, "Column of labels 1").selectOption("left");
  await reads(
    page,
    ".results > p.caption",
    "Say which labels exist: give a file, a range or both.",
  );
  await field(page, "Column of labels 2").selectOption("right");
  await field(page, "Ranges that exist").fill("101..104");
  await reads(page, ".report h2", "3 readings ok, 1 to look into");
  assert.match(
    (await download(page, "Download the answers")).bytes.toString(),
    /right,777,unknown/,
  );
});
