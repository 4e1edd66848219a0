// Opens the built page from the disk. Every visit also proves that the page made no request.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { extractText, getDocumentProxy } from "unpdf";
import { launch, PAGE } from "../browsers.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

const browser = await launch();
after(() => browser.close());

export function path(fromRoot) {
  return fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));
}

/** A test of a fresh visit. The options are Playwright's, and `hash`. */
export function visit(name, { hash = "", ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && request.url() !== PAGE)
        faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    // The browser reports here whatever the content security policy had to stop.
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(PAGE + hash);
      await body(page, faults);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Waits until the elements in view that `selector` finds have just these texts. */
export async function reads(scope, selector, ...texts) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await scope.locator(selector).filter({ visible: true }).allInnerTexts();
    const plain = found.map((text) => text.replace(/\s+/g, " ").trim());
    if (JSON.stringify(plain) === JSON.stringify(texts) || Date.now() > deadline) {
      return assert.deepEqual(plain, texts);
    }
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

export function field(page, name) {
  return page
    .getByLabel(name, { exact: true })
    .and(page.locator("input, select, textarea"))
    .filter({ visible: true });
}

/** The field with its label, hint and notes. */
export function around(page, name) {
  return field(page, name).locator("xpath=ancestor::*[contains(@class, 'field')][1]");
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Opens a part, and waits until the last one is hidden, since both may have a field of one name. */
export async function goTo(page, part) {
  await page.getByRole("link", { name: part, exact: true }).click();
  await reads(page, "nav [aria-current=page]", part);
}

/** `file` is a path, or a name with its `content`. */
export async function upload(scope, file, content, button = "Choose a file") {
  const page = scope.page?.() ?? scope;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(scope, button)]);
  const made = content && { name: file, mimeType: "text/plain", buffer: Buffer.from(content) };
  await chooser.setFiles(made ?? file);
}

export async function download(page, button) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** Drops files on an element. Each is a name with its content, and perhaps the time when it was saved. */
export async function drop(page, selector, ...files) {
  const asBytes = ([name, content, ...rest]) => [name, [...Buffer.from(content)], ...rest];
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, content, lastModified = 0] of files)
      transfer.items.add(new File([new Uint8Array(content)], name, { lastModified }));
    return transfer;
  }, files.map(asBytes));
  await page
    .locator(selector)
    .filter({ visible: true })
    .first()
    .dispatchEvent("drop", { dataTransfer });
}

/** The next call of a job is held, until the test runs `letGo()` in the page. */
export function holdNextCall(page) {
  return page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call) {
      Worker.prototype.postMessage = post;
      window.letGo = () => post.call(this, call);
    };
  });
}

/** The words of each page of the PDF that is downloaded, and its page's size in points. */
export async function printed(page) {
  const { bytes } = await download(page, "Download the PDF");
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const { text } = await extractText(pdf);
  const size = (await pdf.getPage(1)).view.slice(2).map(Math.round);
  return { pages: text.map((words) => words.split(/\s+/).join(" ")), size };
}

export function sample(name) {
  return [name, readFileSync(path(`docs/samples/${name}`), "utf8")];
}
