// Random moves in Check. After each, the corrected copy must differ from the tables in just the
// records that were decided. `SEED=7 MOVES=200 node --test tests/moves.test.js` plays another game.

import assert from "node:assert/strict";
import { download, drop, field, press, reads, upload, visit } from "./browser.js";
import { workbook } from "./workbook.js";

const SEED = Number(process.env.SEED ?? 1);
const MOVES = Number(process.env.MOVES ?? 24);
const HEADER = ["id", "day", "tag", "spot"];

/** Every table has the same tags on the same lines, so a verdict that strays finds a record. */
function rowsOf(table) {
  const spot = (day, n) => (n % 3 === day - 1 ? `far${n}` : `s${n}`);
  const ofDay = (day) => Array.from({ length: 12 }, (_, n) => [day, 60 + n, spot(day, n)]);
  return [1, 2, 3].flatMap(ofDay).map((row, i) => [`${table}-${i + 2}`, ...row.map(String)]);
}

const csv = (table) => [HEADER, ...rowsOf(table)].map((row) => `${row}\n`).join("");
const BOOK = workbook({ north: [HEADER, ...rowsOf("north")], south: [HEADER, ...rowsOf("south")] });

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** The page, and what a user would expect of it. A table is `north`, `south` or `east`. */
class Game {
  /** The tables in view. */
  tables = [];
  /** Each is a `label` for the records with some `ids`. */
  decisions = [];
  isPadded = false;

  constructor(page, random) {
    Object.assign(this, { page, random });
  }

  pick(some) {
    return some[this.random(some.length)];
  }

  inView(decision) {
    return decision.ids.some((id) => this.tables.includes(id.split("-")[0]));
  }

  async dropTable() {
    const table = this.pick(["north", "north", "east"]);
    // Another table in between makes sure that the columns are cleared before they are chosen again.
    await drop(this.page, "h1", ["list.txt", "1\n"]);
    await reads(this.page, ".files b", "list.txt");
    await drop(
      this.page,
      "h1",
      table === "east" ? ["east.csv", csv("east")] : ["plots.xlsx", BOOK],
    );
    if (table === "north") await field(this.page, "Worksheet").selectOption("north");
    await field(this.page, "Column of labels 1").selectOption("tag");
    await field(this.page, "What stays the same 1").selectOption("spot");
    await field(this.page, "When it was recorded 1").selectOption("day");
    await this.page.locator(".picker details").evaluate((more) => more.setAttribute("open", ""));
    Object.assign(this, { tables: [table], isPadded: false });
  }

  async switchWorksheet() {
    if (this.tables.includes("east")) return this.dropTable();
    const others = [["north"], ["south"], ["north", "south"]];
    this.tables = this.pick(others.filter((it) => String(it) !== String(this.tables)));
    await field(this.page, "Worksheet").selectOption(this.tables[1] ? "*" : this.tables[0]);
  }

  async changePadding() {
    this.isPadded = !this.isPadded;
    await field(this.page, "Pad with zeros to").fill(this.isPadded ? "3" : "");
  }

  async decide() {
    const items = await this.page.locator(".suspects > li").all();
    if (items.length === 0) return this.switchWorksheet();
    const item = this.pick(items);
    // Its caption names its lines, each under its worksheet.
    const caption = await item.locator("h3 + .caption").innerText();
    const ids = caption.split("; ").flatMap((part) => {
      const table = part.match(/north|south/)?.[0] ?? "east";
      return part.match(/\d+/g).map((line) => `${table}-${line}`);
    });
    assert.doesNotMatch(caption, /more/);
    const label = this.pick(["", String(700 + this.decisions.length)]);
    if (label) await field(item, "Another label").fill(label);
    await press(item, label ? "Use it" : "Wrong, label unknown");
    const last = this.page.locator(".verdict-bar .decided");
    await last
      .getByText(label || "label unknown")
      .first()
      .waitFor();
    this.decisions.push({ ids, label });
  }

  async undo() {
    const last = this.decisions.findLast((it) => this.inView(it));
    if (!last) return this.decide();
    await press(this.page.locator(".verdict-bar"), "Undo");
    this.decisions = this.decisions.filter((it) => it !== last);
  }

  /** The page has these verdicts already, so nothing may change. */
  async dropCorrections() {
    if (!this.decisions.some((it) => this.inView(it))) return this.decide();
    const { name, bytes } = await download(this.page, "Download the corrections");
    await upload(this.page, name, bytes, "Add a file of corrections");
    await reads(this.page, ".field .files b");
  }

  async judge(story) {
    await this.page.locator(".suspects").waitFor({ state: "attached" });
    await reads(this.page, "[aria-busy=true]");
    const text = (await download(this.page, "As CSV")).bytes.toString();
    const [header, ...rows] = text
      .replace("\ufeff", "")
      .trim()
      .split(/\r?\n/)
      .map((it) => it.split(","));
    const [id, tag] = [header.indexOf("id"), header.indexOf("tag")];
    const unpadded = (label) => label.replace(/^'?0/, "");
    const expected = this.tables.flatMap(rowsOf).map(([id, , tag]) => {
      return `${id} ${this.decisions.findLast(({ ids }) => ids.includes(id))?.label ?? tag}`;
    });
    assert.deepEqual(
      rows.map((row) => `${row[id]} ${unpadded(row[tag])}`),
      expected,
      story,
    );
  }
}

visit(
  `random moves change just the decided records, seed ${SEED}`,
  { hash: "#check" },
  async (page) => {
    const game = new Game(page, generator(SEED));
    const moves = ["decide", "decide", "decide", "undo", "switchWorksheet", "switchWorksheet"];
    moves.push("changePadding", "dropTable", "dropCorrections");
    const played = [];
    for (let move = "dropTable"; played.length < MOVES; move = game.pick(moves)) {
      played.push(move);
      await game[move]();
      await game.judge(`after ${played.join(", ")}`);
    }
    assert.ok(game.decisions.length > 0);
  },
);
