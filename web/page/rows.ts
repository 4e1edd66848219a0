// Some rows of the user's table, as a table.

import type { Choice } from "./controls";
import { h, shortened } from "./dom";
import type { Excerpt, Row } from "./jobs";
import { words } from "./words";

export interface Rows {
  /** What a screen reader calls them. */
  name: string;
  columns: Choice[];
  /** The columns of labels. */
  labels: string[];
  /** The columns to show, if not all. */
  only?: string[];
  rows: (Row & { mark?: "doubted" | "probable"; isAfterGap?: boolean })[];
}

export function rowsTable({ name, columns, labels, only, rows }: Rows): HTMLElement {
  // Pooled worksheets may spell a header in different letter case.
  const isAmong = (names: string[], { value }: Choice) =>
    names.some((name) => name.toLowerCase() === value.toLowerCase());
  const shown = columns
    .map((column, index) => ({ ...column, index, kind: isAmong(labels, column) && "label" }))
    .filter((column) => !only || isAmong(only, column));
  const headings = shown.map(({ text, kind }) => h("th", { scope: "col", class: kind }, text));
  const row = ({ line, cells, mark, isAfterGap }: Rows["rows"][number]) =>
    h(
      "tr",
      { class: [mark, isAfterGap && "after-gap"].filter(Boolean).join(" ") },
      h("th", { scope: "row" }, String(line), mark && h("span.unseen", {}, words.file.marks[mark])),
      shown.map(({ index, kind }) => h("td", { class: kind }, shortened(cells[index] ?? "", 41))),
    );
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "col" }, words.file.line), headings));
  const table = h("table", {}, head, h("tbody", {}, rows.map(row)));
  // It may scroll sideways, and so the keyboard must be able to reach it.
  return h("div.rows", { role: "group", "aria-label": name, tabindex: 0 }, table);
}

/** Each column, with the value that chooses it: its name or, with no header, its number. */
export function columnsOf({ columns, rows }: Excerpt, isHeadless: boolean): Choice[] {
  const length = Math.max(columns.length, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, i) =>
    isHeadless
      ? { value: String(i + 1), text: words.file.column(i + 1) }
      : { value: columns[i] ?? "", text: shortened(columns[i] ?? "", 41) },
  );
}
