// The puzzle, a check, a join and a print in a second browser. Playwright can't drive a stock Firefox.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { found, PAGE } from "../browsers.js";

test("Firefox does the puzzle, a check, a join and a print", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "halfturn-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: found("firefox"),
    extraPrefsFirefox: {
      "browser.download.dir": folder,
      "browser.download.folderList": 2,
      "pdfjs.disabled": true,
    },
  });
  context.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const page = await browser.newPage();
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      {},
      selector,
      text,
    );
  const press = (text, within = "") => page.locator(`${within} button::-p-text(${text})`).click();
  /** Firefox makes the file at once, but fills it under another name. */
  const saved = async (name) => {
    const isThere = () =>
      readdirSync(folder).includes(name) &&
      !readdirSync(folder).some((it) => it.endsWith(".part")) &&
      statSync(join(folder, name)).size > 0;
    for (let tries = 0; !isThere() && tries < 300; tries++)
      await new Promise((done) => setTimeout(done, 100));
    return readFileSync(join(folder, name), "latin1");
  };

  await page.goto(PAGE);
  await shows(".answer", "8824");
  await page.click("nav a[href^='#check']");
  await press("Try a sample");
  await shows(".suspects h3", "86 is probably 98");
  await page.$eval("nav a[href^='#readings']", (link) => link.click());
  await press("Try a sample", ".readings");
  await press("Change to 130");
  await shows(".readings .report h2", "4 readings ok");
  await page.$eval(".readings [aria-label='As CSV']", (button) => button.click());
  assert.match(await saved("finish-joined.csv"), /^4,136,38:54,130,ok,,,Runner Four/m);
  await page.$eval("nav a[href^='#print']", (link) => link.click());
  await shows(".proof h2", "300 labels on 15 pages");
  await press("Download the PDF");
  assert.match(await saved("labels.pdf"), /^%PDF/);
});
