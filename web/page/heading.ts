// A table with no header fills the menus with its first row. Whoever chooses from them loses
// that row's label, and the job can't tell, since it is given a name like any other.

import type { Excerpt, Note } from "./jobs";
import { words } from "./words";

/** A warning for each of the `chosen` columns whose name looks like the cells under it. */
export function labelsAsHeadings(
  { columns, rows, header_line, is_list }: Excerpt,
  chosen: string[],
): Note[] {
  const below = rows.filter(({ line }) => line > (header_line ?? 0));
  const looksLikeLabel = (name: string) => {
    const index = columns.indexOf(name);
    return /\d/.test(name) && below.some(({ cells }) => shape(cells[index] ?? "") === shape(name));
  };
  const wayOut = is_list ? words.file.chooseNone : words.file.tickNoHeader;
  return chosen.filter(looksLikeLabel).map((name) => ({
    level: "warning",
    setting: "column",
    pieces: [{ setting: null, text: words.file.labelAsHeading(name) + wayOut }],
    lang: words.tag,
  }));
}

/** `A7` and `B120` have one shape. So has `A7#2`, which names the second column headed `A7`. */
function shape(text: string): string {
  return text.trim().replace(/#\d+$/, "").replace(/\d+/g, "0").replace(/\p{L}/gu, "A");
}
