// Remakes docs/images/page.png from the built page.

import { fileURLToPath } from "node:url";
import { launch, PAGE } from "./chromium.js";

const browser = await launch();
const viewport = { width: 1120, height: 590 };
const page = await browser.newPage({ viewport, locale: "en", reducedMotion: "reduce" });
await page.goto(PAGE);
await page.locator(".card path").first().waitFor();
// Caught part of the way round, the card shows that it turns.
await page.locator(".card").evaluate((card) => card.style.setProperty("rotate", "14deg"));
await page.screenshot({ path: fileURLToPath(new URL("../docs/images/page.png", import.meta.url)) });
await browser.close();
