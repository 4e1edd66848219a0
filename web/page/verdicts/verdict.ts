// A verdict is what the user decided about one record. It names the record by its place, and so can reach no other.

import { keyOf } from "../answers";
import type { JobVerdict, Place, RecordsSettings } from "../jobs";
import { folded } from "../table/columns";
import { followEdits } from "../table/paste";
import type { Table } from "../table/state";
import type { Upload } from "../uploads";
import type { Files } from "../work";

/** A table with the settings under which a job reads it. */
export interface Records {
  settings: RecordsSettings;
  files: Files;
}

export interface Verdict extends Omit<JobVerdict, "file"> {
  file: Upload;
  /** The verdicts of one decision share it, and are undone together. */
  decision: number;
  /** How its table was read then. With that it can be downloaded when the table is gone. */
  origin: Records;
  /** One that is undone after it was saved is remembered, until a newer file is saved without it. */
  status: "new" | "saved" | "undone";
}

/** Under `correct`, it says that the label is wrong and that the right one is unknown. */
export const UNKNOWN = "(blank)";

/** A label as it must be typed under `correct`, where one such as `CTRL` would pass for a remark. */
export function asTyped(label: string): string {
  return `'${label}`;
}

export function asShown(correct: string): string {
  return correct.replace(/^'/, "");
}

export function placeKey({ file, worksheet, column, line }: Place): string {
  return JSON.stringify([file, worksheet ?? null, column, line]);
}

export function forJob({
  file,
  worksheet,
  column,
  line,
  was,
  correct,
  why,
  group,
}: Verdict): JobVerdict {
  return { file: file.name, worksheet, column, line, was, correct, why, group };
}

/** The same verdict where its record stands now, if that is in a paste that was edited. */
export function afterEdits(verdict: Verdict): Verdict {
  const place = followEdits(verdict, verdict.was);
  return place.file === verdict.file ? verdict : { ...verdict, ...place };
}

/** Those that are not undone. Of several on one record, the last holds. */
export function standing(verdicts: Verdict[]): Verdict[] {
  const kept = verdicts.filter(({ status }) => status !== "undone");
  const last = new Map(kept.map((it) => [it.file.id + placeKey(forJob(it)), it]));
  const holding = new Set(last.values());
  return kept.filter((it) => holding.has(it));
}

/** Whether its record is among those that are read from `table` now. */
export function isInView({ file, worksheet, column, origin }: Verdict, table: Table): boolean {
  if (table.files.every(({ id }) => id !== file.id)) return false;
  // Until the first look at an edited paste, no more can be told.
  if (table.chosen.length === 0) return true;
  const isRead = table.chosen.some(
    (it) => it.file === file.name && it.worksheet === (worksheet ?? null),
  );
  const labelColumns = (source?: Partial<RecordsSettings>) =>
    keyOf([source?.column, source?.field, source?.rename]);
  const isChosen = table.labels.value.some((name) => folded(name) === folded(column));
  return isRead && (isChosen || labelColumns(table.source) === labelColumns(origin.settings));
}

/** The items in lists of those that have the same key, in the order of their first ones. */
export function grouped<Item>(items: Item[], key: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const text = JSON.stringify(key(item));
    if (!groups.get(text)?.push(item)) groups.set(text, [item]);
  }
  return [...groups.values()];
}
