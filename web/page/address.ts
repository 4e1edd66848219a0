// The address names the part in view and holds the puzzle: #puzzle?set=1..100&glyphs=print

export const PARTS = ["puzzle", "check", "print"] as const;
export type Part = (typeof PARTS)[number];

export interface Puzzle {
  set: string;
  pattern: string;
  glyphs: string;
  label: string;
}

export const ORIGINAL: Puzzle = { set: "0000..9999", pattern: "", glyphs: "", label: "0159" };
const KEYS = Object.keys(ORIGINAL) as (keyof Puzzle)[];

export function partInAddress(): Part {
  return PARTS.find((part) => location.hash.startsWith(`#${part}`)) ?? "puzzle";
}

export function puzzleInAddress(): Puzzle {
  const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  const puzzle = { ...ORIGINAL };
  for (const key of KEYS) puzzle[key] = query.get(key) ?? puzzle[key];
  return puzzle;
}

/** What follows the part's name, so that the puzzle outlasts a visit to another part. */
export function queryOf(puzzle: Puzzle): string {
  const changed = KEYS.filter((key) => puzzle[key] !== ORIGINAL[key]);
  const query = String(new URLSearchParams(changed.map((key) => [key, puzzle[key]])));
  return query && `?${query}`;
}

export function keepInAddress(puzzle: Puzzle): void {
  const query = queryOf(puzzle);
  if (query || location.hash) history.replaceState(null, "", `#${partInAddress()}${query}`);
}

/** A link to a part. Its address is brought up to date just before it is followed. */
export function linkTo(part: Part, link: HTMLAnchorElement): HTMLAnchorElement {
  const point = () => link.setAttribute("href", `#${part}${queryOf(puzzleInAddress())}`);
  link.addEventListener("click", point);
  point();
  return link;
}
