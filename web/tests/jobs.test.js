// Each job from start to end at a phone's width, in both languages.

import assert from "node:assert/strict";
import { download, drop, field, press, reads, sample, upload, visit } from "./browser.js";

const SAY = {
  en: {
    sample: "Try a sample",
    accept: "Change to 98",
    settled: "1 record corrected, 0 confirmed.",
    reason: "98 is missing on 2024-07-16, and recorded before and after",
    corrections: "Download the corrections",
    column: "Column of labels 1",
    among: "Ranges that exist",
    checkDigit: "With a check digit",
    once: "Each label should be read once",
    found: ["5 readings ok, 1 to look into", "3 readings ok, 3 to look into, 3 labels absent"],
    repeated: "repeated",
    answers: "Download the answers",
    choose: "Choose a file",
    printed: "28 labels on 2 pages",
    pdf: "Download the PDF",
  },
  "zh-CN": {
    sample: "试用示例",
    accept: "改为 98",
    settled: "已更正 1 条记录，确认 0 条。",
    reason: "98 在 2024-07-16 没有记录，而前后都有",
    corrections: "下载更正表",
    column: "标签所在的列 1",
    among: "有效标签的范围",
    checkDigit: "带校验位",
    once: "每个标签应恰好读到一次",
    found: ["5 个读数无误，1 个需要核对", "3 个读数无误，3 个需要核对，3 个标签没有读到"],
    repeated: "重复出现",
    answers: "下载结果",
    choose: "选择文件",
    printed: "28 个标签，共 2 页",
    pdf: "下载 PDF",
  },
};

for (const [locale, say] of Object.entries(SAY)) {
  const on = (hash) => ({ hash, locale, viewport: { width: 360, height: 640 } });

  visit(`a suspect is corrected, in ${locale}`, on("#check"), async (page) => {
    await press(page, say.sample);
    await page.getByText(say.reason).waitFor();
    await press(page, say.accept);
    await reads(page, ".settled", say.settled);
    const file = (await download(page, say.corrections)).bytes.toString();
    assert.match(file, /^86,2024-07-16,98,/m);
  });

  visit(`a finish list is reconciled, in ${locale}`, on("#readings"), async (page) => {
    await drop(page, "h1", sample("finish.csv"));
    await field(page, say.column).selectOption("bib");
    await field(page, say.among).fill("100..170");
    await field(page, say.checkDigit).check();
    await reads(page, ".report h2", say.found[0]);
    await field(page, say.once).check();
    await reads(page, ".report h2", say.found[1]);
    await reads(page, ".level.repeated", say.repeated, say.repeated);
    await reads(page, ".absent li", "130", "149", "158");
    const file = (await download(page, say.answers)).bytes.toString();
    assert.match(file, /^finish.csv,,5,bib,136,near,130,changed,/m);
  });

  visit(`new labels are printed, in ${locale}`, on("#print"), async (page) => {
    await field(page, say.checkDigit).check();
    await upload(page, "used.txt", "117\n", say.choose);
    await reads(page, ".proof h2", say.printed);
    assert.match((await download(page, say.pdf)).bytes.toString("latin1"), /^%PDF/);
  });
}

visit(
  "readings are matched against a file, group by group",
  { hash: "#readings" },
  async (page) => {
    await drop(page, ".picker", sample("stock-take.csv"));
    await field(page, "Column of labels 1").selectOption("tube");
    await reads(
      page,
      ".results > p.caption",
      "Say which labels exist: give a file, a range or both.",
    );
    await upload(page.getByRole("group", { name: "Already in use" }), ...sample("freezer.csv"));
    await field(page, "Column of labels in use 1").selectOption("tube");
    await field(page, "Each label should be read once").check();
    await reads(page, ".report h2", "5 readings ok");
    await field(page, "Separate groups 1").selectOption("box");
    await reads(page, ".absent li", "S1029 A");
  },
);
