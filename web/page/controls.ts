// Plain controls, and what reading them takes.

import { h } from "./dom";

export interface Choice {
  value: string;
  text: string;
}

/** A pause in typing, after which the text is acted on. */
const PAUSE_MS = 200;

let lastId = 0;

export function newId(): string {
  return `field-${++lastId}`;
}

/**
 * The items of a field that takes several, as in `1..99, 200 - 299`. A comma that may mark
 * thousands, as in `1..1,000`, stays in its item, for the job to ask what was meant.
 */
export function items(text: string): string[] {
  const closedUp = text.replace(/\s+([-–—]|\.\.=?)\s+/g, "$1");
  return closedUp.split(/[\s、]|(?<!\d)[,，]|[,，](?!\d{3})/).filter(Boolean);
}

export function numberIn(digits: string): number | null {
  return digits === "" ? null : Number(digits);
}

export function choices(texts: Record<string, string>): Choice[] {
  return Object.entries(texts).map(([value, text]) => ({ value, text }));
}

/** Does nothing if `owner` has left the page by then, as it does when the language changes. */
export function afterPause(owner: Node, act: () => void): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => owner.isConnected && act(), PAUSE_MS);
  };
}

export function textBox(value: string, placeholder = ""): HTMLInputElement {
  const asTyped = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { type: "text", value, placeholder, ...asTyped });
}

export function menu(options: Choice[], chosen: string): HTMLSelectElement {
  const option = ({ value, text }: Choice) =>
    h("option", { value, selected: value === chosen }, text);
  return h("select", {}, options.map(option));
}

/** A button that opens the browser's dialogue for a file. */
export function fileButton(text: string, chosen: (file: File) => void, kind = "plain") {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // The same file can then be chosen again, once it is mended.
    input.value = "";
    if (file) chosen(file);
  });
  return {
    input,
    button: h(`button.${kind}`, { type: "button", click: () => input.click() }, text),
  };
}
