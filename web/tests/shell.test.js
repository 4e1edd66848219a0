import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { field, goTo, path, press, reads, visit } from "./browser.js";

visit("the policy forbids every request", {}, async (page, faults) => {
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /http|\*|'self'|'unsafe-inline'|connect-src/);
  // Without the policy, this request for the page's own text would succeed.
  const fetched = page.evaluate(() => fetch("data:,halfturn"));
  await assert.rejects(fetched, /Failed to fetch/);
  assert.match(faults.splice(0).join(), /Content Security Policy/);
});

visit("the language is the browser's, until it is switched", { locale: "zh-CN" }, async (page) => {
  await reads(page, ".answer", "8824 张卡片，表示全部 10000 个标签");
  await reads(page, ".pictures h2", "数字映射", "位置映射", "把袋子取空", "为什么是 8824？");
  await reads(page, ".corner", "A面", "B面");
  // The switch comes before the pause in typing is over.
  await field(page, "标签").evaluate((input) => {
    input.value = "00..99";
    input.dispatchEvent(new Event("input"));
    document.querySelector(".language").click();
  });
  await reads(page, ".answer", "79 cards show all 100 labels");
  await field(page, "Glyphs").selectOption("seven-segment");
  await page.reload();
  await reads(page, ".answer", "79 cards show all 100 labels");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

visit("the keyboard reaches each part", {}, async (page) => {
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await reads(page, "h1", "Check your records");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator(".suspects li").first().waitFor();
});

for (const colorScheme of ["light", "dark"]) {
  const phone = { colorScheme, viewport: { width: 340, height: 700 } };
  visit(`each part fits a phone, and passes axe, in ${colorScheme}`, phone, async (page) => {
    await page.evaluate(readFileSync(path("web/node_modules/axe-core/axe.min.js"), "utf8"));
    const judge = async (sign) => {
      await page.locator(sign).first().waitFor();
      await reads(page, "[aria-busy=true]");
      const { violations } = await page.evaluate(() => axe.run({ preload: false }));
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        [],
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        sign,
      );
    };
    await judge(".working");
    await field(page, "Pattern").fill("\\d{30}");
    await judge(".long");
    await goTo(page, "Check");
    await press(page, "Try a sample");
    await judge(".pairs");
    await press(page, "Change to 98");
    await judge(".verdicts");
    await goTo(page, "Readings");
    await press(page, "Try a sample");
    await judge(".answers li");
    await goTo(page, "Print");
    await judge(".desk img");
    await field(page, "From a file").check();
    await press(page, "Try a sample");
    await judge(".print .rows");
  });
}
