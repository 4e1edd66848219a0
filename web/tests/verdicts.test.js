// Deciding on suspects, and carrying the verdicts over to the next season.

import assert from "node:assert/strict";
import { download, drop, field, press, reads, sample, visit } from "./browser.js";

const CHECK = { hash: "#check" };

async function openSeasons(page, ...more) {
  await drop(page, "h1", sample("voles.csv"), sample("voles-2025.csv"), ...more);
  await field(page, "Column of labels 1").selectOption("tag");
  await field(page, "What stays the same 1").selectOption("species");
  await field(page, "What stays the same 2").selectOption("plot");
  await field(page, "When it was recorded 1").selectOption("date");
}

function asksBeforeClosing(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

visit("verdicts are given by keyboard, downloaded, and dropped in again", CHECK, async (page) => {
  await openSeasons(page);
  await reads(page, ".suspects h3", "86 is probably 98 likely", "76 is probably 67 likely");
  await page.getByRole("button", { name: "Change to 98" }).press("Enter");
  await reads(page, "button:focus", "Change to 67");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await field(page, "Note, such as a page").fill("=p. 13");
  await press(page, "76 is right");
  await reads(page, ".verdicts li p", "86 → 98 1 record", "76 is right 1 record · =p. 13");
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  assert.ok(await asksBeforeClosing(page));

  const copy = await download(page, "As CSV");
  assert.equal(copy.name, "voles-corrected.csv");
  assert.match(copy.bytes.toString(), /^2024-07-16,98,bank vole,F,north,86,,/m);
  const { name, bytes } = await download(page, "Download the corrections");
  assert.match(
    bytes.toString(),
    /^tag,date,correct,why,.*\n86,2024-07-16,98,,.*\n76,2025-06-17,76,'=p. 13,/,
  );
  await reads(page, ".verdicts .subtitle", "All are downloaded.");
  assert.ok(!(await asksBeforeClosing(page)));

  await page.reload();
  await openSeasons(page, [name, bytes.toString()]);
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  await reads(page, ".suspects .likely");
});

visit("a typed label can be undone", CHECK, async (page) => {
  await press(page, "Try a sample");
  await field(page, "Another label").fill("yes");
  await field(page, "Another label").press("Enter");
  assert.match(await page.locator(".note.error").innerText(), /'yes' under 'correct'/);
  await press(page, "Undo");
  await field(page, "Another label").fill("98");
  await press(page, "Use it");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

visit("no verdict is lost to a setting, a language or another file", CHECK, async (page) => {
  await press(page, "Try a sample");
  await press(page, "Change to 98");
  await field(page, "Glyphs").selectOption("print");
  await press(page, "中文");
  await reads(page, ".settled", "已更正 1 条记录，确认 0 条。");
  await press(page, "English");
  await drop(page, "h1", sample("voles-2025.csv"));
  await reads(page, ".verdicts h2", "1 verdict on other files or columns");
  await reads(page, ".settled");
  assert.match(
    (await download(page, "Download the corrections")).bytes.toString(),
    /86,2024-07-16,98/,
  );
  await drop(page, "h1", sample("voles.csv"));
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

visit("each reason has a bar as long as its weight", CHECK, async (page) => {
  await press(page, "Try a sample");
  await page.locator(".reasons").waitFor();
  const bars = await page
    .locator(".reasons li")
    .evaluateAll((items) =>
      items.map((item) => [
        item.querySelector(".scale span").offsetWidth,
        Number(item.querySelector(".weight").textContent),
      ]),
    );
  const [[longest, heaviest]] = bars.toSorted((a, b) => b[1] - a[1]);
  assert.ok(longest > 10);
  for (const [width, weight] of bars)
    assert.ok(Math.abs(width - (longest * weight) / heaviest) < 1.5);
});
