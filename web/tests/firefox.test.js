// The puzzle, a check and a print in a second browser. Playwright can't drive a stock Firefox.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { found, PAGE } from "../browsers.js";

test("Firefox does the puzzle, a check and a print", async (context) => {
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
  const press = (text) => page.locator(`button::-p-text(${text})`).click();

  await page.goto(PAGE);
  await shows(".answer", "8824");
  await page.click("nav a[href^='#check']");
  await press("Try a sample");
  await shows(".suspects h3", "86 is probably 98");
  await page.$eval("nav a[href^='#print']", (link) => link.click());
  await shows(".proof h2", "300 labels on 15 pages");
  await press("Download the PDF");
  const saved = () =>
    String(readdirSync(folder)) === "labels.pdf" &&
    readFileSync(join(folder, "labels.pdf"), "latin1");
  for (let tries = 0; !saved() && tries < 300; tries++)
    await new Promise((done) => setTimeout(done, 100));
  assert.match(saved(), /^%PDF/);
});
