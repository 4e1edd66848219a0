import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { around, download, drop, field, path, press, reads, upload, visit } from "./browser.js";

const CHECK = { hash: "#check" };
const PASTE = "Or paste cells from your spreadsheet";
const LABELS = "Column of labels 1";

visit("the sample shows a suspect's row among its neighbours", CHECK, async (page) => {
  await press(page, "Try a sample");
  await reads(
    page,
    ".report h2",
    "1 likely misread",
    "3 pairs of labels can be taken for each other",
  );
  await reads(page, ".suspects h3", "86 is probably 98 likely");
  await reads(
    page,
    ".suspects tbody tr",
    "10 , with the probable label 2024-06-18 98 bank vole F north",
    "13 2024-07-16 67 bank vole M south",
    "14 , a suspect 2024-07-16 86 bank vole F north",
    "15 2024-07-16 89 field vole F south",
    "20 , with the probable label 2024-08-13 98 bank vole F north",
  );
  await press(page, "中文");
  await reads(page, ".report h2", "1 处很可能读错了", "3 对标签可能互相弄混");
});

visit("a label on two individuals is shown with no probable label", CHECK, async (page) => {
  const day = (day) => Array.from({ length: 40 }, (_, n) => `${day},${100 + n},p${n}\n`).join("");
  await upload(page, "plants.csv", `day,tag,plot\n${[1, 2, 3].map(day).join("")}3,120,far\n`);
  await field(page, LABELS).selectOption("tag");
  await field(page, "What stays the same 1").selectOption("plot");
  await field(page, "When it was recorded 1").selectOption("day");
  await reads(page, ".suspects h3", "120 is probably wrong likely");
  await reads(
    page,
    ".suspects tbody tr",
    "62 2 120 p20",
    "102 3 120 p20",
    "121 3 139 p39",
    "122 , a suspect 3 120 far",
  );
});

visit(
  "a conflict is shown until its column may change, with files as times",
  CHECK,
  async (page) => {
    const rows = Array.from({ length: 40 }, (_, n) => `${100 + n},p${n}\n`).join("");
    const year = (name, rows) => ({
      name,
      mimeType: "text/csv",
      buffer: Buffer.from(`tag,plot\n${rows}`),
    });
    const years = [
      year("a.csv", rows),
      year("b.csv", rows.replace("p20", "far")),
      year("c.csv", rows),
    ];
    await upload(page, years);
    await field(page, LABELS).selectOption("tag");
    await field(page, "What stays the same 1").selectOption("plot");
    await field(page, "When it was recorded 1").selectOption("@file");
    await reads(page, ".suspects h3", "120 has records that differ in plot conflict");
    await reads(page, ".suspects .caption code", "120 [120] 120");
    await reads(page, ".conflicts li", "1 label with a conflict in plot plot may change");
    await press(page, "plot may change");
    assert.equal(await field(page, "What may change 1").inputValue(), "plot");
    await reads(page, ".suspects .conflict");
  },
);

visit("the flagged copy is the table again, with the verdict", CHECK, async (page) => {
  await upload(page, path("docs/samples/voles.csv"));
  await field(page, LABELS).selectOption("tag");
  await field(page, "What stays the same 1").selectOption("species");
  await field(page, "What stays the same 2").selectOption("plot");
  await field(page, "When it was recorded 1").selectOption("date");
  await reads(page, "[aria-busy=true]");

  const csv = await download(page, "As CSV");
  const lines = csv.bytes.toString().trim().split(/\r?\n/);
  assert.equal(csv.name, "voles-flagged.csv");
  assert.equal(lines[0], "date,tag,species,sex,plot,probably,level,reasons");
  assert.equal(lines.length, 24);
  assert.match(lines[13], /^2024-07-16,86,bank vole,F,north,98,/);

  const xlsx = await download(page, "Download the flagged copy");
  const parts = unzipSync(xlsx.bytes);
  assert.equal(xlsx.name, "voles-flagged.xlsx");
  assert.equal(strFromU8(parts["xl/worksheets/sheet1.xml"]).match(/<row /g).length, 24);
  assert.match(
    Object.values(parts)
      .map((part) => strFromU8(part))
      .join(),
    />probably</,
  );
});

for (const format of ["xlsx", "xls", "ods"]) {
  visit(`the menus are filled from an .${format}`, CHECK, async (page) => {
    await upload(page, path(`tests/fixtures/tags.${format}`));
    await reads(page, ".picker thead", "line site Tag grams");
    await field(page, LABELS).selectOption("Tag");
    await reads(
      page,
      ".pairs li",
      "886 ↔ 988 Spring: line 8 ↔ Spring: line 6",
      "0086 ↔ 9800 Spring: line 4 ↔ Spring: line 5",
    );
    await reads(
      page,
      ".note",
      `Warning: tags.${format}: worksheets read: 'Spring'; passed over: 'Notes', 'Plot 1', 'Plot 2'`,
    );
    await field(page, "Worksheet").selectOption("Plot 2");
    await field(page, LABELS).selectOption("stake");
    await reads(page, ".report h2", "1 pair of labels can be taken for each other");
    await reads(page, ".note");
  });
}

visit("an all-clear never outlasts the next drop", CHECK, async (page) => {
  await drop(page, ".drop", ["a.csv", "101\n234\n"]);
  await reads(page, ".report h2", "No pairs found");
  await drop(page, ".drop", ["a.csv", "68\n101\n"], ["a.csv", "234\n89\n"]);
  await reads(page, ".pairs li", "68 ↔ 89 a.csv: line 1 ↔ a.csv (2): line 2");
  await drop(page, "footer", ["b.csv", "101\n234\n"]);
  await reads(page, ".report h2", "No pairs found");
});

visit("a screen reader hears a verdict with its caution", CHECK, async (page) => {
  await upload(page, "a.txt", "LAB.R1806\nLAB.R9081\n");
  await reads(
    page,
    "p[role=status]:not(:empty)",
    "No pairs found. There is a warning, which may change what this means.",
  );
});

visit("a worksheet that the file has lost is no longer asked for", CHECK, async (page) => {
  await upload(page, path("tests/fixtures/tags.xlsx"));
  await field(page, "Worksheet").selectOption("Plot 2");
  await upload(page, "tags.xlsx", "68\n89\n");
  await reads(page, ".pairs li", "68 ↔ 89 line 1 ↔ line 2");
});

visit("a dropped file is read", CHECK, async (page) => {
  await drop(page, ".drop", ["a.csv", "site;tag\nwood;99\nwood;660\n"]);
  await field(page, LABELS).selectOption("tag");
  await page.locator(".picker summary").click();
  await field(page, "Pad with zeros to").fill("3");
  await reads(page, ".pairs li", "099 ↔ 660 line 2 ↔ line 3");
});

visit("a pasted column keeps its first label", CHECK, async (page) => {
  await field(page, PASTE).fill("886\n101\n988\n");
  await reads(page, ".pairs li", "886 ↔ 988 line 1 ↔ line 3");
  const { name, bytes } = await download(page, "Download the pairs");
  assert.equal(name, "pasted-pairs.csv");
  assert.deepEqual(bytes.toString().trim().split("\n"), [
    "file,worksheet,line,column,label,other,kind,group",
    "pasted,,1,1,886,988,pair,",
    "pasted,,3,1,988,886,pair,",
  ]);
});

visit("with no header, columns go by number", CHECK, async (page) => {
  await field(page, PASTE).fill("wood\t886\nfen\t988\nwood\t988\n");
  await field(page, "No header row").check();
  await reads(
    page,
    ".picker tr",
    "line column 1 column 2",
    "1 wood 886",
    "2 fen 988",
    "3 wood 988",
  );
  await field(page, LABELS).selectOption("column 2");
  await field(page, "Separate groups 1").selectOption("column 1");
  await reads(page, ".pairs li", "886 ↔ 988 group wood line 1 ↔ line 3");
});

const VERDICTS = {
  clear: "No pairs found",
  pair: "1 pair of labels can be taken for each other",
  doubtful: "No verdict on pairs",
};

for (const [n, given] of JSON.parse(readFileSync(path("tests/fixtures/verdicts.json"))).entries()) {
  visit(`the verdict is that of every front end: case ${n + 1}`, CHECK, async (page) => {
    await upload(page, "a.csv", given.file);
    await field(page, LABELS).selectOption(given.column);
    if (given.when) await field(page, "When it was recorded 1").selectOption(given.when);
    const verdict = given.when ? "No verdict on misreads" : VERDICTS[given.verdict];
    await reads(page.locator(".report:has(h2)").first(), "h2", verdict);
  });
}

visit("the header is found in what pandas saves, and can be chosen", CHECK, async (page) => {
  await upload(page, "a.csv", ",tag,sex\n0,886,F\n1,988,M\n");
  await reads(page, ".picker thead", "line tag sex");
  await upload(page, "b.csv", "place,number\nsite,tag\nwood,886\nfen,988\n");
  await field(page, "Row of the header").selectOption("2: site, tag");
  await field(page, LABELS).selectOption("tag");
  await reads(page, ".pairs li", "886 ↔ 988 line 3 ↔ line 4");
});

visit("doubtful rows never look like an all-clear", CHECK, async (page) => {
  await upload(page, "a.csv", "day,tag\n1,101\n2,#REF!\n3,234\n");
  await field(page, LABELS).selectOption("tag");
  await field(page, "When it was recorded 1").selectOption("day");
  await reads(page, ".report h2", "No verdict on misreads", "No verdict on pairs");
  await page.getByRole("button", { name: "Show the message" }).last().click();
  assert.match(await page.locator(":focus").innerText(), /no all-clear/);

  await upload(page, "a.csv", "day,tag\n1,68\n2,#REF!\n2,89\n");
  await reads(
    page.locator(".report").last(),
    ".caution p",
    "This is incomplete: 1 row may hold a label that could not be read.",
  );
});

visit("an error stands beside its field, in the page's words", CHECK, async (page) => {
  await upload(page, "a.csv", "date,tag\n1/2/24,68\n2/1/24,89\n3/4/24,68\n");
  await field(page, LABELS).selectOption("tag");
  await field(page, "When it was recorded 1").selectOption("date");
  const note = await around(page, "Order of dates").locator(".note.error").innerText();
  assert.match(note, /Order of dates dmy/);
  assert.doesNotMatch(note, /--|date_order/);
  await field(page, "Order of dates").selectOption("dmy");
  await reads(page, ".note.error");
});

visit("a cell's text is never markup", CHECK, async (page) => {
  await upload(page, "<i>.csv", "tag,<u>site</u>\n886,<img src=x>\n988,<img src=x>\n");
  await field(page, LABELS).selectOption("tag");
  await field(page, "Separate groups 1").selectOption("<u>site</u>");
  await reads(page, ".pairs li", "886 ↔ 988 group <img src=x> line 2 ↔ line 3");
  assert.equal(await page.locator("main :is(i, u, img)").count(), 0);
});

visit("a damaged file gets a message, and leaves the page working", CHECK, async (page) => {
  const whole = readFileSync(path("tests/fixtures/tags.xls"));
  await press(page, "Try a sample");
  await page.locator(".pairs").waitFor();
  await upload(page, "half.xls", whole.subarray(0, whole.length / 2));
  assert.match(
    await page.locator(".picker .note.error").innerText(),
    /half.xls: it is cut off, damaged/,
  );
  await reads(page, ".report h2");

  await press(page, "Try a sample");
  await press(page, "Replace it");
  await reads(page, ".suspects h3", "86 is probably 98 likely");
});
