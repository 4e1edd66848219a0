// The shell: the header, the three parts and the footer.

import { linkTo, PARTS, type Part, partInAddress } from "./address";
import { checkPart } from "./check";
import { button, fill, h, svg } from "./dom";
import { printPart } from "./print";
import { followAddress, puzzlePart } from "./puzzle";
import { otherLanguage, switchLanguage, words } from "./words";

declare const LICENCES: string;

const BUILDERS = { puzzle: puzzlePart, check: checkPart, print: printPart };

/** A part is built when it is first seen, and then kept. */
const built = new Map<Part, HTMLElement>();
const main = h("main");
const nav = h("nav");

function logo(): SVGElement {
  return svg(
    "svg",
    { class: "logo", viewBox: "0 0 32 32", "aria-hidden": "true" },
    svg("rect", { width: 32, height: 32, rx: 7 }),
    svg("path", { class: "a", d: "M13 8H6v16h7v-8H6" }),
    svg("path", { class: "b", d: "M19 24h7V8h-7v8h7" }),
  );
}

function languageButton(): HTMLElement {
  const change = () => {
    switchLanguage();
    draw();
    document.querySelector<HTMLElement>(".language")?.focus();
  };
  const element = button(otherLanguage().name, change, "language");
  element.lang = otherLanguage().tag;
  return element;
}

function draw(): void {
  document.documentElement.lang = words.tag;
  built.clear();
  fill(
    nav,
    PARTS.map((part) => linkTo(part, h("a", {}, words.parts[part]))),
  );
  const brand = h("span.brand", {}, logo(), "halfturn");
  const licences = h("pre", { lang: "en" }, LICENCES);
  fill(
    document.getElementById("page") ?? document.body,
    h("header", {}, brand, nav, languageButton()),
    main,
    h(
      "footer",
      {},
      h("p", {}, words.privacy),
      h("p", {}, words.credit),
      h("details", {}, h("summary", {}, words.licences), licences),
    ),
  );
  show();
}

function show(): void {
  const part = partInAddress();
  if (followAddress()) built.delete("puzzle");
  if (!built.has(part)) built.set(part, BUILDERS[part]());
  for (const [name, element] of built) element.hidden = name !== part;
  fill(main, [...built.values()]);
  PARTS.forEach((name, i) => {
    nav.children[i]?.setAttribute("aria-current", name === part ? "page" : "false");
  });
  document.title = `halfturn · ${words.parts[part]}`;
}

addEventListener("hashchange", () => {
  show();
  scrollTo(0, 0);
  // A link within a part has just been hidden, and the keyboard would lose its place.
  if (!nav.contains(document.activeElement))
    built.get(partInAddress())?.querySelector("h1")?.focus();
});
// A file that is dropped beside its target would take the place of the page.
for (const event of ["dragover", "drop"] as const) {
  addEventListener(event, (drag) => {
    if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
  });
}
draw();
