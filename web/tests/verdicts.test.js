// Deciding on suspects, and carrying the verdicts over to the next season.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { download, drop, field, press, reads, sample, upload, visit } from "./browser.js";
import { workbook } from "./workbook.js";

const CHECK = { hash: "#check" };
const READINGS = { hash: "#readings" };

async function openSeasons(page, ...more) {
  await drop(page, "h1", sample("voles.csv"), sample("voles-2025.csv"), ...more);
  await chooseColumns(page);
}

async function chooseColumns(page) {
  await field(page, "Column of labels 1").selectOption("tag");
  await field(page, "What stays the same 1").selectOption("species");
  await field(page, "What stays the same 2").selectOption("plot");
  await field(page, "When it was recorded 1").selectOption("date");
}

function undo(page) {
  return press(page.locator(".verdict-bar"), "Undo");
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
  await reads(
    page,
    ".verdicts li p",
    "86 → 98 voles.csv: line 14",
    "76 is right voles-2025.csv: line 7 · =p. 13",
  );
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  assert.ok(await asksBeforeClosing(page));

  const copy = await download(page, "As CSV");
  assert.equal(copy.name, "voles-corrected.csv");
  assert.match(copy.bytes.toString(), /^2024-07-16,98,bank vole,F,north,86,,/m);
  const { name, bytes } = await download(page, "Download the corrections");
  assert.equal(name, "voles-corrections.csv");
  assert.match(
    bytes.toString(),
    /^tag,date,correct,why,.*\n86,2024-07-16,98,,.*\n76,2025-06-17,76,'=p. 13,/,
  );
  await reads(page, ".verdicts .subtitle", "All are in your files of corrections.");
  assert.ok(!(await asksBeforeClosing(page)));

  await page.reload();
  await openSeasons(page, [name, bytes.toString()]);
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  await reads(page, ".suspects .likely");
});

visit("a typed label is one verdict, and a remark is none", CHECK, async (page) => {
  await openSeasons(page);
  const box = field(page, "Another label").first();
  for (const remark of ["98?", "NA"]) {
    await box.fill(remark);
    await box.press("Enter");
    await page.locator(".decision .error").getByText(`'${remark}' looks like no label`).waitFor();
  }
  await box.fill("９８");
  await box.press("Enter");
  await reads(page, "button:focus", "Change to 67");
  await reads(page, ".verdicts li p", "86 → 98 voles.csv: line 14");
  await undo(page);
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
  await undo(page);
  await accept.focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await reads(page, ".verdicts li p", "86 → 98 voles.csv: line 14");
});

visit("a verdict that is undone after the download asks for another", CHECK, async (page) => {
  await press(page, "Try a sample");
  await press(page, "Change to 98");
  await download(page, "Download the corrections");
  await undo(page);
  await page.getByText("holds a verdict that you have undone").waitFor();
  assert.ok(await asksBeforeClosing(page));
  assert.doesNotMatch((await download(page, "Download the corrections")).bytes.toString(), /86/);
  await reads(page, ".verdicts");
});

visit("dropped corrections join the list, where they can be undone", CHECK, async (page) => {
  const file = (row) => ["corrections.csv", `tag,date,correct,why\n${row}\n`];
  await openSeasons(page, file("86,2024-07-16,98,"));
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await drop(page, "h1", file("89,2024-06-18,89,"));
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  await press(page, "Change to 67");
  const { name, bytes } = await download(page, "Download the corrections");
  assert.deepEqual(bytes.toString().match(/^\d+/gm), ["89", "86", "76"]);

  await upload(page, name, bytes, "Add another file");
  await reads(page, ".files b", "voles.csv", "voles-2025.csv");
  await reads(page, ".verdicts h2", "Your 3 verdicts");
  await undo(page);
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
});

visit("a verdict is never lost, and never applies to another file", CHECK, async (page) => {
  await openSeasons(page);
  await press(page, "Change to 98");
  await field(page, "Glyphs").selectOption("print");
  await upload(page, "copy.csv", sample("voles.csv")[1], "Add another file");
  await reads(page, ".files b", "voles.csv", "voles-2025.csv", "copy.csv");
  await press(page, "中文");
  await reads(page, ".settled", "已更正 1 条记录，确认 0 条。");
  await press(page, "English");
  await drop(page, "h1", [...sample("voles.csv"), Date.now()]);
  await reads(page, ".verdicts h2", "1 verdict out of view, on voles.csv");
  await reads(page, ".suspects h3", "86 is probably 98 likely");
  await reads(page, ".settled");
  assert.match((await download(page, "Download these")).bytes.toString(), /86,2024-07-16,98/);
  await drop(page, "h1", sample("voles.csv"));
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

visit("a verdict outlasts an edit of its file on the disk", CHECK, async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "halfturn-"));
  const [file, [, text]] = [join(folder, "voles.csv"), sample("voles.csv")];
  writeFileSync(file, text);
  await upload(page, file);
  await chooseColumns(page);
  await press(page, "Change to 98");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  writeFileSync(file, `${text}2024-09-10,12,bank vole,F,north\n`);
  await upload(page, file);
  assert.match((await download(page, "Download these")).bytes.toString(), /86,2024-07-16,98/);
  rmSync(folder, { recursive: true });
});

visit("a verdict follows its record through edits of a paste", CHECK, async (page) => {
  const [paste, [, text]] = [
    field(page, "Or paste cells from your spreadsheet"),
    sample("voles.csv"),
  ];
  await paste.fill(text);
  await chooseColumns(page);
  await press(page, "Change to 98");
  const longer = text.replace("\n", "\n2024-05-01,12,bank vole,F,north\n");
  await paste.fill(longer);
  await paste.fill(longer.replace(",86,bank vole", ",86,Bank vole"));
  await reads(page, ".verdicts li p", "86 → 98 pasted: line 15");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
  await paste.fill(longer.replace(",86,bank vole", ",55,bank vole"));
  await reads(page, ".verdicts h2", "1 verdict out of view, on pasted");
  // The edit is taken back, and then another cell gets the label's digits.
  await paste.fill(longer.replace(",86,bank vole", ",86,Bank vole"));
  await paste.fill(longer.replace(",86,bank vole", ",86,Bank vole 86"));
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

visit("a verdict does not follow into another list of the same labels", READINGS, async (page) => {
  const paste = field(page, "Or paste cells from your spreadsheet").first();
  await field(page, "Ranges that exist").fill("101..130");
  await paste.fill("101\n211\n117\n");
  await press(page, "Change to 121");
  await paste.fill("211\n117\n101\n");
  await reads(page, ".verdicts h2", "1 verdict out of view, on pasted");
});

/** One census of 30 plants, of which two have the tag 110. */
const PLANTS = [
  "plants.csv",
  `tag,plot\n${Array.from({ length: 30 }, (_, n) => `${100 + n},p${n}\n`).join("")}110,far\n`,
];

visit("a verdict stays on one plant, which may be the other one", CHECK, async (page) => {
  const changed = async () => {
    await reads(page, "[aria-busy=true]");
    return (await download(page, "As CSV")).bytes.toString().match(/^\d*,\w+,110,/gm);
  };
  await drop(page, "h1", PLANTS);
  await field(page, "Column of labels 1").selectOption("tag");
  await field(page, "What stays the same 1").selectOption("plot");
  await press(page, "Wrong, label unknown");
  const [own, ...more] = await changed();
  assert.deepEqual([own[0], more], [",", []]);

  await page.keyboard.press("Control+z");
  await press(page, "It is the other one");
  await field(page, "Another label").fill("99");
  await press(page, "Use it");
  await reads(page, ".settled", "1 record corrected, 1 confirmed.");
  assert.deepEqual(await changed(), [own === ",far,110," ? "99,p10,110," : "99,far,110,"]);
});

visit("neither a verdict nor its download reaches another worksheet", CHECK, async (page) => {
  const rows = PLANTS[1]
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  await drop(page, "h1", ["plots.xlsx", workbook({ north: rows, south: rows })]);
  await field(page, "Worksheet").selectOption("north");
  await field(page, "Column of labels 1").selectOption("tag");
  await field(page, "What stays the same 1").selectOption("plot");
  await press(page, "Wrong, label unknown");
  await field(page, "Worksheet").selectOption("south");
  await reads(page, ".verdicts h2", "1 verdict out of view, on plots.xlsx: north");
  const { name, bytes } = await download(page, "Download these");
  assert.equal(name, "plots-north-corrections.csv");
  await drop(page, "h1", [name, bytes]);
  await reads(page, ".deciding .report h2", "The corrections can't be applied");
  await field(page, "Worksheet").selectOption("north");
  await reads(page, ".settled", "1 record corrected, 0 confirmed.");
});

const LAPTOP = { ...CHECK, viewport: { width: 1280, height: 800 } };

visit(
  "the keyboard goes down the list, with its heading and Undo in view",
  LAPTOP,
  async (page) => {
    const day = (day) =>
      Array.from({ length: 60 }, (_, n) => `${day},${100 + n},p${n}${n % 10 === day ? "x" : ""}\n`);
    await drop(page, "h1", ["a.csv", `day,tag,plot\n${[1, 2, 30].flatMap(day).join("")}`]);
    await field(page, "Column of labels 1").selectOption("tag");
    await field(page, "What stays the same 1").selectOption("plot");
    await field(page, "When it was recorded 1").selectOption("day");
    await page.locator(".suspects .rows").first().waitFor();
    await reads(page, "[aria-busy=true]");
    const labels = await page.locator(".suspects h3 .tag.a").allInnerTexts();
    await page.locator(".suspects > li").nth(2).getByRole("button").first().focus();
    for (const label of labels.slice(3, 7)) {
      await page.keyboard.press("Enter");
      await reads(page, ".suspects > li:focus-within h3 .tag.a", label);
      await reads(page, "[aria-busy=true]");
      const [bar, heading, button] = await Promise.all(
        [".verdict-bar", "li:focus-within > div > h3", "button:focus"].map((it) =>
          page.locator(it).boundingBox(),
        ),
      );
      assert.ok(bar.y >= 0 && bar.y + bar.height <= heading.y, "the heading is below the bar");
      assert.ok(
        heading.y < button.y && button.y + button.height <= 800,
        "the button is below that",
      );
    }
  },
);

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
