// Deciding on suspects, and carrying the verdicts over to the next season.

import assert from "node:assert/strict";
import { download, drop, field, press, reads, sample, upload, visit } from "./browser.js";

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

visit("a typed label is one verdict, and a remark is none", CHECK, async (page) => {
  await openSeasons(page);
  const box = field(page, "Another label").first();
  await box.fill("98?");
  await box.press("Enter");
  assert.match(await page.locator(".decision .error").innerText(), /“98\?” is no label/);
  await box.fill("98");
  await box.press("Enter");
  await reads(page, "button:focus", "Change to 67");
  await reads(page, ".verdicts li p", "86 → 98 1 record");
  await press(page, "Undo");
  await reads(page, ".verdicts");
  assert.ok(!(await asksBeforeClosing(page)));
  await reads(page, ".suspects h3", "86 is probably 98 likely", "76 is probably 67 likely");
  await box.fill("98");
  await press(page.locator(".decision").first(), "Use it");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

visit("a double click or a held key is one verdict", CHECK, async (page) => {
  await openSeasons(page);
  const accept = page.getByRole("button", { name: "Change to 98" });
  await accept.click();
  await page.getByRole("button", { name: "Change to 67" }).dispatchEvent("click", { detail: 2 });
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await press(page, "Undo");
  await accept.focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await reads(page, ".verdicts li p", "86 → 98 1 record");
});

visit("a verdict that is undone after the download asks for another", CHECK, async (page) => {
  await press(page, "Try a sample");
  await press(page, "Change to 98");
  await download(page, "Download the corrections");
  await press(page, "Undo");
  await page.getByText("holds a verdict that you have undone").waitFor();
  assert.ok(await asksBeforeClosing(page));
  assert.doesNotMatch((await download(page, "Download the corrections")).bytes.toString(), /86/);
  await reads(page, ".verdicts");
});

visit("files of corrections are pooled, however they come", CHECK, async (page) => {
  const file = (...rows) => ["tag,date,correct,why", ...rows, ""].join("\n");
  const [first, second] = ["86,2024-07-16,98,", "89,2024-06-18,89,"];
  await openSeasons(page, ["a.csv", file(first)]);
  await drop(page, "h1", ["b.csv", file(second)]);
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  await upload(page, "c.csv", file(first, second), "Add another file");
  await reads(page, ".files b", "voles.csv", "voles-2025.csv", "a.csv", "b.csv", "c.csv");
  await press(page, "Change to 67");
  const saved = (await download(page, "Download the corrections")).bytes.toString();
  assert.deepEqual(saved.match(/^\d+/gm), ["86", "89", "76"]);
});

visit("a verdict is never lost, and never applies to another file", CHECK, async (page) => {
  await openSeasons(page);
  await press(page, "Change to 98");
  await field(page, "Glyphs").selectOption("print");
  await press(page, "中文");
  await reads(page, ".settled", "已更正 1 条记录，确认 0 条。");
  await press(page, "English");
  await drop(page, "h1", [...sample("voles.csv"), Date.now()]);
  await reads(page, ".verdicts h2", "1 verdict on other files or columns");
  await reads(page, ".suspects h3", "86 is probably 98 likely");
  await reads(page, ".settled");
  const { name, bytes } = await download(page, "Download the corrections");
  assert.equal(name, "other-corrections.csv");
  assert.match(bytes.toString(), /86,2024-07-16,98/);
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
        Number(item.querySelector(".weight").textContent.slice(1)),
      ]),
    );
  const [[longest, heaviest]] = bars.toSorted((a, b) => b[1] - a[1]);
  assert.ok(longest > 10);
  for (const [width, weight] of bars)
    assert.ok(Math.abs(width - (longest * weight) / heaviest) < 1.5);
});
