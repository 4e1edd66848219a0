// Pasted text as a file, and where its lines go when the text is edited.

import type { Upload } from "../uploads";

/** A line of a file, counted from 1. */
export interface Line {
  file: Upload;
  line: number;
}

interface Edit {
  result: Upload;
  /** The whole text, before and after. */
  before: string;
  after: string;
  /** For each line that is still there, its new number. */
  moved: Map<number, number>;
  /** The one line that was typed in, before and after. */
  typedIn?: { line: number; before: string; after: string };
}

const CELL_END = /[\t,;|]/;

/** By the text that was edited. */
const edits = new WeakMap<Blob, Edit>();
let pastes = 0;

export function pastedFile(name: string, text: string): Upload {
  return { id: `paste ${++pastes}`, name, blob: new Blob([asLines(text)]), encoding: "" };
}

/**
 * Says whether `after` is an edit of `before`, and not another table: most lines of the shorter
 * are in both. If so, `followEdits` will lead from the one file to the other.
 */
export function noteEdit(file: Upload, before: string, result: Upload, after: string): boolean {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shorter = Math.min(old.length, now.length);
  let [top, bottom] = [0, 0];
  while (top < shorter && old[top] === now[top]) top++;
  while (top + bottom < shorter && old.at(-1 - bottom) === now.at(-1 - bottom)) bottom++;

  const moved = new Map<number, number>();
  for (let i = 1; i <= top; i++) moved.set(i, i);
  for (let i = 0; i < bottom; i++) moved.set(old.length - i, now.length - i);
  const [oldMiddle, newMiddle] = [old, now].map((all) => all.slice(top, all.length - bottom));
  const newPlaces = uniqueLines(newMiddle ?? []);
  for (const [text, place] of uniqueLines(oldMiddle ?? [])) {
    const newPlace = newPlaces.get(text);
    if (newPlace !== undefined) moved.set(top + place + 1, top + newPlace + 1);
  }
  const isOneLine = oldMiddle?.length === 1 && newMiddle?.length === 1;
  const typedIn = { line: top + 1, before: old[top] ?? "", after: now[top] ?? "" };
  if (2 * (moved.size + Number(isOneLine)) <= shorter) return false;
  edits.set(file.blob, { result, before, after, moved, typedIn: isOneLine ? typedIn : undefined });
  return true;
}

/** Where a record with this label stands after all edits, or else where it was last seen. */
export function followEdits({ file, line }: Line, label: string): Line {
  for (let edit = edits.get(file.blob); edit; edit = edits.get(file.blob)) {
    const { typedIn } = edit;
    const isKept = typedIn?.line === line && keepsLabel(typedIn.before, typedIn.after, label);
    const next = isKept ? line : edit.moved.get(line);
    const result = next === undefined ? undoneIn(edit) : edit.result;
    if (!result) break;
    [file, line] = [result, next ?? line];
  }
  return { file, line };
}

/** The first later text that is just as it was before this edit. */
function undoneIn({ before, result }: Edit): Upload | undefined {
  for (let edit = edits.get(result.blob); edit; edit = edits.get(edit.result.blob)) {
    if (edit.after === before) return edit.result;
  }
  return undefined;
}

/** Whether a line that was typed in still has the cells that held `label`. */
function keepsLabel(before: string, after: string, label: string): boolean {
  const [old = [], now = []] = [before, after].map((text) => text.split(CELL_END));
  // The label may have been padded with zeros, or be only a part of its cell.
  const bare = (text: string) => text.trim().replace(/^0+(?=.)/, "");
  const isWhole = old.some((cell) => bare(cell) === bare(label));
  const holds = (cell: string) =>
    isWhole ? bare(cell) === bare(label) : cell.includes(bare(label));
  return old.every((cell, field) => !holds(cell) || now[field] === cell);
}

function linesOf(text: string): string[] {
  return asLines(text).trimEnd().split("\n");
}

/**
 * The place of each line that is there only once, and so can be known again wherever it goes.
 * A label alone can't: the next race has the same bibs, in another order.
 */
function uniqueLines(lines: string[]): Map<string, number> {
  const [places, repeated] = [new Map<string, number>(), new Set<string>()];
  lines.forEach(
    (text, place) => void (places.has(text) ? repeated.add(text) : places.set(text, place)),
  );
  return new Map([...places].filter(([text]) => !repeated.has(text) && CELL_END.test(text)));
}

/** One line of like parts is no header, but a row of labels. `BOX 12` and a bib with its name are left whole. */
function asLines(pasted: string): string {
  const line = pasted.trim();
  if (line.includes("\n")) return pasted;
  const parts = line.split([/\t/, /[,;，；、]/].find((mark) => mark.test(line)) ?? /\s+/);
  const kinds = new Set(parts.filter((it) => it.trim()).map((it) => /\p{Nd}/u.test(it)));
  return kinds.size > 1 ? pasted : parts.join("\n");
}
