import assert from "node:assert/strict";
import { around, field, goTo, press, reads, visit } from "./browser.js";

const ANSWER = "8824 cards show all 10000 labels";

visit("it opens on the puzzle, answered and derived", {}, async (page) => {
  await reads(page, ".answer", ANSWER);
  await reads(
    page,
    ".working tr",
    "2401 labels that turn into a label of the bag 7 × 7 × 7 × 7",
    "− 49 those that turn into themselves 7 × 7",
    "= 2352 those that turn into another",
    "÷ 2 labels to a pair",
    "= 1176 pairs",
    "10000 labels in the bag",
    "− 1176 cards saved",
    "= 8824 cards",
  );
});

visit("a typed label gets its verdict", { hash: "#puzzle?set=1..100" }, async (page) => {
  for (const [label, verdict] of [
    ["68", "Turned, 68 reads 89: one card shows both."],
    ["69", "Turned, 69 reads as itself, so it needs its own card."],
    ["60", "Turned, 60 reads 09, which is not in the bag."],
    ["37", "Turned, 37 has no reading."],
    ["186", "Turned, 186 reads 981. But 186 is not in the bag."],
    ["<b>", "Turned, <b> has no reading."],
  ]) {
    await field(page, "Type a label").fill(label);
    await reads(page, ".verdict", verdict);
  }
});

visit("the turned card has the very shape of its other label", {}, async (page) => {
  /** Which points are inked, of a grid that is centred on the card's drawing. */
  const ink = () =>
    page.locator(".card svg").evaluate((face) => {
      const steps = Array.from({ length: 81 }, (_, i) => i - 40);
      const points = steps.flatMap((y) => steps.map((x) => new DOMPoint(2.9371 * x, 1.0713 * y)));
      const covers = (path, point) =>
        path.isPointInFill(point.matrixTransform(path.transform.baseVal[0].matrix.inverse()));
      return points.map((point) => [...face.children].some((path) => covers(path, point)));
    });
  await reads(page, ".verdict", "Turned, 0159 reads 6510: one card shows both.");
  const upright = await ink();
  await field(page, "Type a label").press("Enter");
  assert.equal(
    await page.locator(".card").evaluate((card) => getComputedStyle(card).rotate),
    "180deg",
  );
  await field(page, "Type a label").fill("6510");
  await reads(page, ".verdict", "Turned, 6510 reads 0159: one card shows both.");
  const other = await ink();
  assert.notDeepEqual(upright, other);
  assert.deepEqual(upright.toReversed(), other);
});

visit("the card turns by itself", { reducedMotion: "no-preference" }, async (page) => {
  await page.locator(".card.turned").waitFor();
});

visit("the bag empties step by step, and by keyboard", {}, async (page) => {
  const drawn = ".tallies p, .drawn .caption";
  await reads(
    page,
    drawn,
    "2 cards made",
    "9997 labels left",
    "This card takes out both 0001 and 1000.",
  );
  await press(page, "Back");
  await reads(page, drawn, "1 card made", "9999 labels left", "This card takes out 0000 alone.");
  await field(page, "Cards made").press("End");
  await reads(page, drawn, "8824 cards made", "0 labels left", "This card takes out 9997 alone.");
  await field(page, "Labels").fill("5..10");
  await reads(page, ".answer", "5 cards show all 6 labels");
  await press(page, "Play");
  await reads(page, drawn, "5 cards made", "0 labels left", "This card takes out 10 alone.");
});

visit("the settings live in the address", {}, async (page) => {
  await field(page, "Labels").fill("1..100");
  await field(page, "Glyphs").selectOption("print");
  await reads(page, ".answer", "93 cards show all 100 labels");
  await goTo(page, "Print");
  await goTo(page, "Puzzle");
  assert.equal(new URL(page.url()).hash, "#puzzle?set=1..100&glyphs=print");
  await page.reload();
  await reads(page, ".answer", "93 cards show all 100 labels");
  await page.evaluate(() => location.assign("#puzzle?set=00..99&glyphs=6%3D9"));
  await reads(page, ".answer", "99 cards show all 100 labels");
  assert.equal(await field(page, "My own table").inputValue(), "6=9");
});

visit("a count of any size is exact", {}, async (page) => {
  await press(page, "12 digits");
  await reads(page, ".answer strong", String(10 ** 12 - (7 ** 12 - 7 ** 6) / 2));
  await field(page, "Pattern").fill("\\d{30}");
  const cards = 10n ** 30n - (7n ** 30n - 7n ** 15n) / 2n;
  await reads(page, ".answer strong", String(cards));
});

visit("an error stands beside its field, and takes the answer away", {}, async (page) => {
  await field(page, "Labels").fill("500..1");
  await reads(
    around(page, "Labels"),
    ".note",
    "Error: '500..1' runs backwards lowest first: 1..500",
  );
  await reads(page, ".answer strong", "?");
  await reads(page, ".pictures h2");
  assert.equal(await field(page, "Labels").getAttribute("aria-invalid"), "true");
  await press(page, "The puzzle");
  await reads(page, ".answer", ANSWER);
  await reads(page, ".note");
});

visit("a range is never cut at a space or at a comma of thousands", {}, async (page) => {
  await field(page, "Labels").fill("1 - 5, 7,8，10 .. 12");
  await reads(page, ".answer", "10 cards show all 10 labels");
  await field(page, "Labels").fill("1..10,000");
  await reads(
    around(page, "Labels"),
    ".note",
    "Error: '1..10,000' holds a comma numbers have no separators: 1..10000",
  );
});

visit("a card takes a label and a table in full width", {}, async (page) => {
  await field(page, "Glyphs").selectOption("My own table");
  await field(page, "My own table").fill("0，1，8，6＝9");
  await field(page, "Type a label").fill("０１６９");
  await reads(page, ".verdict", "Turned, 0169 reads 6910: one card shows both.");
});

visit("a pattern's error is in the page's language", { locale: "zh-CN" }, async (page) => {
  await field(page, "正则表达式").fill("[A-Z");
  assert.match(await page.locator(".note.error").innerText(), /（有括号没有闭合）/);
});

const SHORT_PHONE = { viewport: { width: 360, height: 400 } };

visit("on a short phone, the set's error is in view", SHORT_PHONE, async (page) => {
  await field(page, "Labels").evaluate((box) => box.scrollIntoView({ block: "end" }));
  await field(page, "Labels").fill("500..1");
  const note = await page.locator(".note.error").boundingBox();
  assert.ok(note.y >= 0 && note.y + note.height <= 401);
});

const MOVING = { reducedMotion: "no-preference" };

visit("the bag waits while it is out of sight, and goes to any card", MOVING, async (page) => {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await reads(page, ".controls .primary", "Pause");
  await page.evaluate(() => scrollTo(0, 0));
  await reads(page, ".controls .primary", "Play");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  await reads(page, ".controls .primary", "Pause");
  await field(page, "Go to card").fill("8824");
  await reads(page, ".tallies b", "8824", "0");
});
