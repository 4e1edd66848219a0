// Remakes the pictures of the page in docs/images.

import { fileURLToPath } from "node:url";
import { launch, PAGE } from "./browsers.js";

const inDocs = (name) => ({
  path: fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url)),
});

const browser = await launch();
const viewport = { width: 1120, height: 590 };
const page = await browser.newPage({ viewport, locale: "en", reducedMotion: "reduce" });
await page.goto(PAGE);
await page.locator(".card path").first().waitFor();
// Caught part of the way round, the card shows that it turns.
await page.locator(".card").evaluate((card) => card.style.setProperty("rotate", "14deg"));
await page.screenshot(inDocs("page.png"));

// A report is taller than the first screen, and its bar would follow any scrolling.
await page.setViewportSize({ ...viewport, height: 1400 });
await page.getByRole("link", { name: "Check", exact: true }).click();
await page.getByRole("button", { name: "Try a sample" }).click();
await page.locator(".suspects .rows").waitFor();
await page.locator(".pairs").waitFor();
await page.locator(".check .deciding").screenshot(inDocs("check.png"));

await page.getByRole("link", { name: "Readings", exact: true }).click();
await page.locator(".readings").getByRole("button", { name: "Try a sample" }).click();
await page.locator(".answers .rows").first().waitFor();
await page.locator(".readings .deciding").screenshot(inDocs("readings.png"));
await browser.close();
