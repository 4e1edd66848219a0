// Elements are built from values. No text is ever parsed as markup.

export type Child = Node | string | false | null | undefined | readonly Child[];
type Attributes = Record<string, string | number | boolean | undefined | (() => void)>;

/** `h("p.hint", { id }, "text")`. A function as an attribute listens for that event. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length > 0) element.className = classes.join(" ");
  return furnished(element, attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnished(element, attributes, children);
}

function furnished<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, children);
  return element;
}

/** Replaces all that `element` holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

function nodes(child: Child): (Node | string)[] {
  if (!child) return [];
  return typeof child === "string" || child instanceof Node ? [child] : child.flatMap(nodes);
}

export function button(text: Child, click: () => void, kind = "plain"): HTMLButtonElement {
  return h(`button.${kind}`, { type: "button", click }, text);
}

export function save(name: string, bytes: BlobPart): void {
  const ENOUGH_TO_SAVE_MS = 60_000;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ENOUGH_TO_SAVE_MS);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** `text` with its middle left out, if it has more than `most` characters. */
export function shortened(text: string, most = 15): string {
  const glyphs = [...text];
  const end = Math.floor((most - 1) / 2);
  return glyphs.length > most
    ? [...glyphs.slice(0, end), "…", ...glyphs.slice(-end)].join("")
    : text;
}
