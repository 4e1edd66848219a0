import assert from "node:assert/strict";
import {
  around,
  download,
  drop,
  field,
  path,
  press,
  printed,
  reads,
  upload,
  visit,
} from "./browser.js";

const PRINT = { hash: "#print" };

visit("the safe labels go onto a stock, and into a list", PRINT, async (page) => {
  await field(page, "Labels").fill("65..70, 89");
  await field(page, "Keep").selectOption("safe");
  await field(page, "Paper").selectOption("avery-5160");
  await reads(page, ".proof h2", "5 labels on 1 page");
  assert.deepEqual(await printed(page), { pages: ["65 66 67 69 70"], size: [612, 792] });
  const list = await download(page, "Download the list");
  assert.equal(
    list.bytes.toString(),
    "\ufefflabel,turned,class\n65,59,stray\n66,99,stray\n67,,unreadable\n69,69,same\n70,,unreadable\n",
  );
});

visit("the whole deck can be leafed through", PRINT, async (page) => {
  await field(page, "Title over each").fill("a deck takes none");
  await field(page, "Labels").fill("0000..9999");
  await field(page, "Keep").selectOption("cards");
  await reads(page, ".proof h2", "8824 cards on 421 pages");
  await press(page, "Previous page");
  await page.getByAltText("Page 421 of 421").evaluate((image) => image.decode());
  await field(page, "Labels").fill("1..3");
  await page.getByAltText("Page 1 of 1").waitFor();
});

visit("a file's labels are printed with their captions", PRINT, async (page) => {
  await field(page, "From a file").check();
  await upload(page, "entries.csv", "bib,club\n68,<b>\n89,Hares\n");
  await field(page, "Column of labels 1").selectOption("bib");
  await field(page, "Caption under each 1").selectOption("club");
  await field(page, "Title over each").fill("10K");
  await field(page, "Page").selectOption("a5");
  await field(page, "Label size").fill("148x210mm");
  await reads(page, ".proof h2", "2 labels on 2 pages");
  await reads(
    page,
    ".proof .note",
    "Warning: 1 pair of labels can be taken for each other when turned 68 ↔ 89 line 2 ↔ line 3",
  );
  assert.deepEqual(await printed(page), {
    pages: ["10K 68 <b>", "10K 89 Hares"],
    size: [420, 595],
  });
});

visit("a list's first word is not printed until it is known to be a label", PRINT, async (page) => {
  await field(page, "From a file").check();
  await field(page, "Or paste cells from your spreadsheet").fill("TAG\n101\n102\n");
  assert.match(await page.locator(".note.error").innerText(), /'TAG' may be a header/);
  await field(page, "Column of labels 1").selectOption("TAG");
  await reads(page, ".proof h2", "2 labels on 1 page");
  await field(page, "No header row").check();
  await reads(page, ".proof h2", "3 labels on 1 page");
});

visit("a bib that is chosen as a column's name stops the printing", PRINT, async (page) => {
  await field(page, "From a file").check();
  await upload(page, "entries.csv", "101,Hares\n102,Harriers\n");
  await field(page, "Column of labels 1").selectOption("101");
  assert.match(await page.locator(".note.error").innerText(), /line 1: +'101' is outside/);
});

visit("a font of one's own sets what the usual one lacks", PRINT, async (page) => {
  await field(page, "Labels").fill("张三");
  await page.locator(".note.error").waitFor();
  await upload(page, path("tests/fixtures/boxes.otf"), undefined, "Add a font");
  await reads(page, ".proof h2", "1 label on 1 page");
  assert.deepEqual((await printed(page)).pages, ["张三"]);
});

visit("labels in use are left out, and a check digit keeps one in ten", PRINT, async (page) => {
  await field(page, "Labels").fill("100..149");
  await field(page, "With a check digit").check();
  await upload(page, "used.csv", "site,tag\nwood,117\n");
  await reads(page, ".desk p", "Choose the column of labels.");
  await field(page, "Column of labels in use 1").selectOption("tag");
  await reads(page, ".proof h2", "4 labels on 1 page");
  assert.deepEqual((await printed(page)).pages, ["101 125 130 149"]);
});

visit("names of several scripts are printed in one list", PRINT, async (page) => {
  await field(page, "From a file").check();
  await drop(page, ".proof", ["start.csv", "bib,name\n1,Łukasz\n2,张三\n"]);
  await field(page, "Column of labels 1").selectOption("bib");
  await field(page, "Caption under each 1").selectOption("name");
  assert.match(await page.locator(".note.error").innerText(), /'张' \(U\+5F20\)/);
  await upload(page, path("tests/fixtures/boxes.otf"), undefined, "Add a font");
  await reads(page, ".proof h2", "2 labels on 1 page");
  assert.match((await printed(page)).pages[0], /^1 ?Łukasz 2 ?张三$/);
});

visit("each error stands beside its field, and nothing can be printed", PRINT, async (page) => {
  for (const [name, wrong, right, message] of [
    [
      "How many",
      "400",
      "",
      "How many asks for 400, but the selection has only 300 labels; nothing was written",
    ],
    ["Copies of each", "0", "", "Copies of each counts from 1"],
    ["Copies of each", "two", "", "Write a whole number here, in at most nine digits."],
  ]) {
    await field(page, name).fill(wrong);
    await reads(around(page, name), ".note", `Error: ${message}`);
    await reads(page, ".proof :is(img, button:disabled)", "Download the PDF");
    await field(page, name).fill(right);
    await reads(page, ".proof h2", "300 labels on 15 pages");
  }
  await upload(page, "letter.ttf", "no font", "Add a font");
  await page.getByRole("group", { name: "Font" }).locator(".note.error").waitFor();
  await press(page, "Remove letter.ttf");
  await reads(page, ".proof h2", "300 labels on 15 pages");
});

visit("a list that no spreadsheet holds is refused at once", PRINT, async (page) => {
  await field(page, "Labels").fill("1..1000000000000");
  await reads(page, ".proof h2", "Nothing to print yet");
  await press(page, "Download the list");
  await reads(
    page,
    ".note:focus",
    "Error: that list is longer than a spreadsheet can hold; give How many at most 1000000",
  );
});
