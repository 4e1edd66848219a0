// Each job from start to end at a phone's width, in both languages.

import assert from "node:assert/strict";
import { download, field, press, reads, upload, visit } from "./browser.js";

const SAY = {
  en: {
    sample: "Try a sample",
    accept: "Change to 98",
    settled: "1 record corrected, 0 confirmed.",
    reason: "98 is missing on 2024-07-16, and recorded before and after",
    corrections: "Download the corrections",
    checkDigit: "With a check digit",
    found: [
      "3 readings ok, 3 to look into, 3 labels absent",
      "4 readings ok, 2 to look into, 2 labels absent",
    ],
    change: "Change to 130",
    csv: "As CSV",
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
    checkDigit: "带校验位",
    found: [
      "3 个读数无误，3 个需要核对，3 个标签没有读到",
      "4 个读数无误，2 个需要核对，2 个标签没有读到",
    ],
    change: "改为 130",
    csv: "CSV 格式",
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
    await press(page, say.sample);
    await reads(page, ".report h2", say.found[0]);
    await reads(
      page.locator(".answers > li").last().locator(".candidates li").first(),
      ".listed",
      "name Runner Four",
    );
    await press(page, say.change);
    await reads(page, ".report h2", say.found[1]);
    await reads(page, ".absent li", "149 name Runner Five", "158 name Runner Six");
    const file = (await download(page, say.csv)).bytes.toString();
    assert.match(file, /^4,136,38:54,130,ok,,,Runner Four/m);
  });

  visit(`new labels are printed, in ${locale}`, on("#print"), async (page) => {
    await field(page, say.checkDigit).check();
    await upload(page, "used.txt", "117\n", say.choose);
    await reads(page, ".proof h2", say.printed);
    assert.match((await download(page, say.pdf)).bytes.toString("latin1"), /^%PDF/);
  });
}
