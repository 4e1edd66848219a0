// What the tests and the tools share: the page, and the browser that toolchain.sh finds.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/halfturn.html", import.meta.url).href;

export function launch() {
  const script = 'source toolchain.sh; need_chromium; echo "$CHROMIUM"';
  const found = execFileSync("bash", ["-c", script], { cwd: new URL(".", import.meta.url) });
  return chromium.launch({ executablePath: String(found).trim() });
}
