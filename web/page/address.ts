// The address names the part in view and holds the puzzle: #puzzle?set=1..100&glyphs=print

import { type ListedOrOwn, UNCHOSEN } from "./form";
import { words } from "./words";

export const PARTS = ["puzzle", "check", "readings", "print"] as const;
export type PartName = (typeof PARTS)[number];

export interface Puzzle {
  set: string;
  pattern: string;
  glyphs: ListedOrOwn;
  label: string;
}

export const ORIGINAL: Puzzle = { set: "0000..9999", pattern: "", glyphs: UNCHOSEN, label: "0159" };

export function partInAddress(): PartName {
  return PARTS.find((part) => location.hash.startsWith(`#${part}`)) ?? "puzzle";
}

export function puzzleInAddress(): Puzzle {
  const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  const named = (key: "set" | "pattern" | "label") => query.get(key) ?? ORIGINAL[key];
  const text = query.get("glyphs") ?? "";
  const glyphs = { text, isOwn: !Object.hasOwn(words.presets, text) };
  return { set: named("set"), pattern: named("pattern"), glyphs, label: named("label") };
}

/** Every part's address holds the puzzle, so that it outlasts a reload anywhere. */
export function addressOf(part: PartName, puzzle: Puzzle): string {
  const texts = (puzzle: Puzzle) => Object.entries({ ...puzzle, glyphs: puzzle.glyphs.text });
  const original = new Map(texts(ORIGINAL));
  const changed = texts(puzzle).filter(([key, text]) => text !== original.get(key));
  return `#${part}${changed.length > 0 ? `?${new URLSearchParams(changed)}` : ""}`;
}
