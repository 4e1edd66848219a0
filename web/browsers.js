// What the tests and the tools share: the page, and the browsers that toolchain.sh finds.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/halfturn.html", import.meta.url).href;

/** The path of `chromium` or `firefox`. */
export function found(browser) {
  const script = `source toolchain.sh; need_${browser}; echo "$${browser.toUpperCase()}"`;
  return String(
    execFileSync("bash", ["-c", script], { cwd: new URL(".", import.meta.url) }),
  ).trim();
}

export function launch() {
  return chromium.launch({ executablePath: found("chromium") });
}
