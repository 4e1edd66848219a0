// What the page shows and saves belongs to the files and settings on screen.

import assert from "node:assert/strict";
import {
  around,
  download,
  drop,
  field,
  goTo,
  holdNextCall,
  path,
  press,
  reads,
  sample,
  upload,
  visit,
} from "./browser.js";

const [CHECK, PRINT] = [{ hash: "#check" }, { hash: "#print" }];
const PASTE = "Or paste cells from your spreadsheet";
const ONE_PAIR = "1 pair of labels can be taken for each other";

const link = (page, name) => page.getByRole("link", { name, exact: true });

visit("a table's settings do not outlive it", CHECK, async (page) => {
  await field(page, PASTE).fill("86\n98");
  await page.locator(".picker summary").click();
  await field(page, "Pad with zeros to").fill("4");
  await reads(page, ".report h2", "No pairs found");
  await field(page, PASTE).fill("886\n988");
  await reads(page, ".report h2", ONE_PAIR);

  await goTo(page, "Print");
  await field(page, "From a file").check();
  await drop(page, ".proof", ["a.txt", "1\n2\n3\n"]);
  await field(page, "Skip the first").fill("1");
  await reads(page, ".proof h2", "2 labels on 1 page");
  await drop(page, ".proof", ["a.txt", "4\n5\n6\n"]);
  await reads(page, ".proof h2", "3 labels on 1 page");
});

visit("no setting acts out of sight", PRINT, async (page) => {
  await drop(page, "h1", ["a.txt", "1\n2\n"]);
  await press(page, "Labels to print");
  await page.locator(".picker summary").click();
  await field(page, "Pad with zeros to").fill("4 digits");
  await reads(page, ".proof h2", "Nothing to print yet");
  await field(page, "A set").check();
  await reads(page, ".proof h2", "300 labels on 15 pages");
  await page.locator("summary").first().click();
  await field(page, "Start from").fill("151");
  await page.locator("summary").first().click();
  await reads(page, "summary mark", "in force: Start from");
});

visit("a file that is dropped on the puzzle opens in Check", {}, async (page) => {
  await drop(page, "h1", ["a.txt", "886\n988\n"]);
  await reads(page, ".report h2", ONE_PAIR);
});

visit("a file that is dropped by a heading is that table", PRINT, async (page) => {
  await drop(page, "h3", ["used.txt", "2\n3\n4\n"]);
  await reads(page, ".proof h2", "297 labels on 15 pages");
  await goTo(page, "Readings");
  await drop(page, ".panel:nth-child(2) h2", ["start.txt", "102\n103\n"]);
  await drop(page, ".panel:nth-child(1) h2", ["finish.txt", "102\n108\n"]);
  await reads(page, ".report h2", "1 reading ok, 1 to look into");
});

visit("Readings asks which table a stray file is", { hash: "#readings" }, async (page) => {
  await drop(page, "h1", sample("runners.csv"), sample("finish.csv"));
  await reads(page, "h2:focus", "What does runners.csv hold?");
  await press(page, "Labels already in use");
  await press(page, "What was written down");
  await field(page, "Column of labels 1").selectOption("bib");
  await field(page, "Column of labels in use 1").selectOption("bib");
  await reads(page, ".report h2", "5 readings ok, 1 to look into");
  await drop(page, "footer", sample("runners.csv"));
  await reads(page, ".report h2");
  await press(page, "Cancel");
  await reads(page, ".report h2", "5 readings ok, 1 to look into");
});

visit("a download stops and says so, or arrives as it was asked for", CHECK, async (page) => {
  const saved = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  const startHeld = async () => {
    await page.locator(".suspects .rows").waitFor();
    await page.locator(".pairs").waitFor();
    await reads(page, "[aria-busy=true]");
    await holdNextCall(page);
    await press(page, "Download the flagged copy");
    await reads(page, ".status", "Working… Cancel");
  };
  await press(page, "Try a sample");
  await startHeld();
  await download(page, "As CSV");
  await Promise.all([page.waitForEvent("download"), page.evaluate(() => letGo())]);

  await startHeld();
  await field(page, "Glyphs").selectOption("print");
  await page.getByText("The download was stopped").waitFor();
  await page.evaluate(() => letGo());
  await download(page, "Download the pairs");
  assert.deepEqual(saved, ["voles-flagged.csv", "voles-flagged.xlsx", "voles-pairs.csv"]);
});

visit("a list that falls short is refused", PRINT, async (page) => {
  page.on("download", () => assert.fail("something was saved"));
  await field(page, "Labels").fill("1..999");
  await field(page, "Keep").selectOption("safe");
  await field(page, "How many").fill("900");
  await reads(page, ".proof h2", "Nothing to print yet");
  await press(page, "Download the list");
  assert.match(
    await page.locator(".note:focus").innerText(),
    /only 745 labels; nothing was written/,
  );
});

visit("the command's warnings stand at the download button", PRINT, async (page) => {
  await field(page, "Paper").selectOption("own");
  await field(page, "Label size").fill("2.625x1in");
  assert.match(await page.locator(".proof .note").innerText(), /the page is A4/);
  await field(page, "Page").selectOption("letter");
  await reads(page, ".note");
});

visit("an empty box is never the default", PRINT, async (page) => {
  await field(page, "Page").selectOption("Another size");
  await field(page, "Another size").fill("");
  await reads(around(page, "Page"), ".note", "Error: Fill this in.");
  await reads(page, ".proof h2", "Nothing to print yet");
  await goTo(page, "Puzzle");
  await field(page, "Glyphs").selectOption("My own table");
  await field(page, "My own table").fill("");
  await reads(page, ".answer strong", "?");
});

visit("the address is never stale", {}, async (page) => {
  await goTo(page, "Check");
  await goTo(page, "Puzzle");
  await field(page, "Labels").fill("00..99");
  await reads(page, ".answer strong", "79");
  assert.equal(await link(page, "Puzzle").getAttribute("href"), "#puzzle?set=00..99");
  await page.goBack();
  await reads(page, "h1", "Check your records");
  await page.goForward();
  await reads(page, ".answer strong", "79");
});

visit("a switch of language keeps the bag where it is", {}, async (page) => {
  await field(page, "Cards made").fill("500");
  await press(page, "中文");
  await reads(page, ".pictures h2", "数字映射", "位置映射", "把袋子取空", "为什么是 8824？");
  await reads(page, "[aria-busy=true]");
  assert.equal(await field(page, "已做卡片").inputValue(), "500");
});

visit("pooled worksheets offer the columns of all", CHECK, async (page) => {
  await upload(page, path("tests/fixtures/tags.xlsx"));
  await field(page, "Worksheet").selectOption("All worksheets");
  const names = await field(page, "Column of labels 1").locator("option").allInnerTexts();
  assert.ok(names.includes("Tag") && names.includes("stake"), String(names));
});

visit("the card agrees with its sentence, and outlives an error", {}, async (page) => {
  const curves = () => page.locator(".card path").nth(2).getAttribute("d");
  await reads(page, ".verdict", "Turned, 0159 reads 6510: one card shows both.");
  assert.doesNotMatch(await curves(), /C/);
  await field(page, "Glyphs").selectOption("print");
  await reads(page, ".verdict", "Turned, 0159 has no reading.");
  assert.match(await curves(), /C/);
  await field(page, "Labels").fill("500..1");
  await field(page, "Type a label").fill("68");
  await reads(page, ".verdict", "Turned, 68 reads 89.");
});

visit(
  "on a phone the count is beside its field",
  { viewport: { width: 360, height: 640 } },
  async (page) => {
    await field(page, "Labels").fill("6 9");
    await reads(page, ".nearby", "1 card shows all 2 labels");
    const [count, box] = [
      await page.locator(".nearby").boundingBox(),
      await field(page, "Labels").boundingBox(),
    ];
    assert.ok(box.y - count.y < 120);
    await reads(
      page,
      ".working .result",
      "= 2 those that turn into another",
      "= 1 pair",
      "= 1 card",
    );
  },
);

visit("labels that are pasted on one line are no header", CHECK, async (page) => {
  for (const line of ["886, 988", "68\t101\t89\n", "86 98"]) {
    await field(page, PASTE).fill(line);
    await reads(page, ".pairs .tag", ...line.match(/[689]{2,}/g));
  }
});

visit("one pasted row is not split into labels", PRINT, async (page) => {
  await field(page, "From a file").check();
  await field(page, PASTE).fill("BOX 12");
  await reads(page, ".proof h2", "1 label on 1 page");
  await field(page, PASTE).fill("117\tRunner Two");
  await reads(page, ".proof h2", "Nothing to print yet");
  await field(page, "No header row").check();
  await field(page, "Column of labels 1").selectOption("1");
  await reads(page, ".proof h2", "1 label on 1 page");
});
