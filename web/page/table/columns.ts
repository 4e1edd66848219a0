// The columns that a table offers, and those that were chosen from them.

import type { Choice } from "../fields";
import { type Bound, refusal } from "../form";
import type { Excerpt } from "../jobs";
import { shortened } from "../text";
import { words } from "../words";
import type { Outcome } from "../work";

export type ColumnSetting =
  "column" | "issued_column" | "caption" | "group_by" | "match" | "varies" | "when" | "recapture";

/** The names, or with no header the numbers, that were chosen for each setting. */
export type ChosenColumns = Partial<Record<ColumnSetting, string[]>>;

export interface ColumnField extends Bound<string[]> {
  options: Choice[];
}

/** Tables may spell a header in different letter case or width, as the jobs allow. */
export function folded(name: string): string {
  return name.normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
}

export function optionFor(name: string, options: Choice[]): Choice | undefined {
  const exact = options.find(({ value }) => value === name);
  return exact ?? options.find(({ value }) => folded(value) === folded(name));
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

/** The named columns of pooled tables, each once. */
export function pooledColumns(excerpts: Excerpt[], isHeadless: boolean): Choice[] {
  const seen = new Set([""]);
  const all = excerpts.flatMap((excerpt) => columnsOf(excerpt, isHeadless));
  return all.filter(({ value }) => seen.size < seen.add(folded(value)).size);
}

/** The same choices by number, or again by name. `names` is the table's first row. */
export function respelled(
  chosen: ChosenColumns,
  names: string[],
  byNumber: boolean,
): ChosenColumns {
  const spelled = (name: string) =>
    (byNumber
      ? names.includes(name) && String(names.indexOf(name) + 1)
      : names[Number(name) - 1]) || name;
  return Object.fromEntries(Object.entries(chosen).map(([key, all]) => [key, all.map(spelled)]));
}

/** A column that is gone, as with another worksheet or encoding, must not be dropped in silence. */
export function unlessOffered(fields: ColumnField[]): Outcome<never> | undefined {
  const refusals = fields.flatMap(({ setting, value, options }) =>
    value
      .filter((name) => !optionFor(name, options))
      .map((name) => refusal(setting, words.file.columnGone(name))),
  );
  return refusals[0] && { notes: refusals.flatMap(({ notes }) => notes ?? []) };
}
