// A table's settings belong to it, an encoding belongs to one file, and a file gets its right role.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  download,
  drop,
  field,
  goTo,
  holdNextCall,
  path,
  press,
  printed,
  reads,
  upload,
  visit,
} from "./browser.js";

const [CHECK, READINGS, PRINT] = ["#check", "#readings", "#print"].map((hash) => ({ hash }));
const PASTE = "Or paste cells from your spreadsheet";
const LABELS = "Column of labels 1";

/** A file in an encoding of one byte a character. */
const legacy = (name, text) => [name, Buffer.from(text, "latin1")];

visit("editing a paste keeps its settings, and replacing it clears them", CHECK, async (page) => {
  await field(page, PASTE).fill("wood\t886\nfen\t101\nwood\t987\n");
  await field(page, "No header row").check();
  await field(page, LABELS).selectOption("2");
  await field(page, PASTE).fill("wood\t886\nfen\t101\nwood\t988\n");
  await reads(page, ".pairs li", "886 ↔ 988 line 1 ↔ line 3");
  await field(page, PASTE).fill("tag\tsite\n68\tfen\n89\tfen\n");
  await reads(page, ".picker thead", "line tag site");
  await reads(page, ".results > p.caption", "Choose the column of labels.");
});

visit("each file has its own encoding, and no choice is dropped", PRINT, async (page) => {
  await field(page, "From a file").check();
  await drop(page, ".drop", legacy("a.csv", "bib,Pr\xe9nom \xe8\n1,Ren\xe9e\n2,\xa3ukasz\n"));
  const encoding = field(page, "Text encoding of a.csv");
  await encoding.selectOption("£ukasz Prénom è · Western (windows-1252)");
  await field(page, LABELS).selectOption("bib");
  await field(page, "Caption under each 1").selectOption("Prénom è");
  await encoding.selectOption("Łukasz Prénom č · Central European (windows-1250)");
  await page.getByText("The column “Prénom è” is not there now.").waitFor();
  await reads(page, ".proof h2", "Nothing to print yet");

  await field(page, "Caption under each 1").selectOption("Prénom č");
  await upload(page, "b.csv", "bib,Prénom č\n3,Zoë\n", "Add another file");
  await reads(page, ".proof h2", "3 labels on 1 page");
  assert.match((await printed(page)).pages[0], /^1 ?Renée 2 ?Łukasz 3 ?Zoë$/);
  assert.equal((await download(page, "Download the PDF")).name, "a-labels.pdf");
});

visit("an error of one table comes at once, and only under that table", READINGS, async (page) => {
  const notesOf = (name) => page.getByRole("group", { name, exact: true }).locator(".note").count();
  await drop(page, ".panel:nth-child(1) h2", ["found.txt", "101\n"]);
  await drop(page, ".panel:nth-child(2) h2", legacy("list.csv", "tag,site\n101,For\xeat\n"));
  await page.getByText("list.csv is not UTF-8.").waitFor();
  assert.deepEqual(
    [await notesOf("What was written down"), await notesOf("Already in use")],
    [0, 1],
  );
  await field(page, "Text encoding of list.csv").selectOption("windows-1254");
  await field(page, "Column of labels in use 1").selectOption("tag");
  await page.locator(".report").waitFor();
  await reads(page, ".note");
});

visit("a drop whose role is unclear brings a question", PRINT, async (page) => {
  await drop(page, ".tick", ["tags.txt", "2\n3\n4\n"]);
  await reads(page, "h2:focus", "What does tags.txt hold?");
  await press(page, "Labels already in use");
  await reads(page, ".proof h2", "297 labels on 15 pages");
  await drop(page, ".drop", ["boxes.otf", readFileSync(path("tests/fixtures/boxes.otf"))]);
  await reads(page, ".files b", "tags.txt", "boxes.otf");

  await goTo(page, "Check");
  await drop(
    page,
    ".drop",
    ["a.csv", "tag,date\n86,1\n"],
    ["b.csv", "tag,date,correct\n86,1,98\n"],
  );
  await reads(page, "h2:focus", "What does b.csv hold?");
  await press(page, "Corrections");
  await reads(page, ".picker .files b", "a.csv");
});

visit("a second drop does not cancel one that is still being read", READINGS, async (page) => {
  await holdNextCall(page);
  await drop(page, ".bench > :nth-child(1) h2", ["found.txt", "101\n"]);
  await drop(page, ".bench > :nth-child(2) h2", ["list.txt", "101\n"]);
  await page.waitForFunction(() => window.letGo);
  await page.evaluate(() => letGo());
  await reads(page, ".files b", "found.txt", "list.txt");
});

visit("a header far down can be chosen", CHECK, async (page) => {
  const settings = Array.from({ length: 40 }, (_, n) => `Setting${n},1\n`).join("");
  await upload(page, "sheet.csv", `${settings}[Data]\nSample,Well\n886,A1\n988,A2\n`);
  await field(page, "Row of the header").selectOption("42");
  await field(page, LABELS).selectOption("Sample");
  await reads(page, ".pairs li", "886 ↔ 988 line 43 ↔ line 44");
});

visit("a scanner's quote is a reading like any other", READINGS, async (page) => {
  await field(page, "Read by a scanner").check();
  await field(page, PASTE).first().fill('101\n"\n102\n');
  await field(page, "Ranges that exist").fill("100..110");
  await reads(page, ".report h2", "2 readings ok, 1 to look into");
});

visit("a first row that is not printed is named", PRINT, async (page) => {
  await field(page, "From a file").check();
  await field(page, PASTE).fill("CTRL\twater\nS1\tleaf\nS2\troot\n");
  await field(page, LABELS).selectOption("CTRL");
  await field(page, "Caption under each 1").selectOption("water");
  await page.getByText("“CTRL” on line 1 is taken for the column's name").waitFor();
  await press(page, "It is a label");
  await reads(page, ".proof h2", "3 labels on 1 page");
  assert.match((await printed(page)).pages[0], /^CTRL ?water S1/);
});

visit("a sample asks before it replaces work, and leaves nothing", READINGS, async (page) => {
  const paste = field(page, PASTE).first();
  await paste.fill("101\n102\n");
  await press(page, "Try a sample");
  await press(page, "Cancel");
  assert.equal(await paste.inputValue(), "101\n102\n");
  await press(page, "Try a sample");
  await press(page, "Replace it");
  await reads(page, ".files b", "finish.csv", "runners.csv");
  await paste.fill("101\n102\n");
  await reads(page, ".files b");
  assert.ok(!(await field(page, "Each label should be read once").isChecked()));
});

visit("the labels in use may stand in several columns", PRINT, async (page) => {
  await field(page, "Labels").fill("1..5");
  await upload(page, "ears.csv", "left,right\n1,2\n3,4\n");
  await field(page, "Column of labels in use 1").selectOption("left");
  await field(page, "Column of labels in use 2").selectOption("right");
  await reads(page, ".proof h2", "1 label on 1 page");
});

visit("a caption may come from several columns", PRINT, async (page) => {
  await field(page, "From a file").check();
  await upload(page, "tubes.csv", "tube,site,day\nS1,fen,Monday\n");
  await field(page, LABELS).selectOption("tube");
  await field(page, "Caption under each 1").selectOption("site");
  await field(page, "Caption under each 2").selectOption("day");
  await reads(page, "[aria-busy=true]");
  assert.match((await printed(page)).pages[0], /^S1 ?fen.*Monday$/);
});

visit("a long label is shown whole", READINGS, async (page) => {
  const tube = (box) => `2026-FIELD-SITE-NORTH-BOX${box}-RACK-04-ALIQUOT-0001`;
  await field(page, PASTE)
    .first()
    .fill(`${tube(17)}\n`);
  await field(page, "Ranges that exist").fill(tube(12));
  await reads(page, ".answers .tag", tube(17), tube(12));
});
