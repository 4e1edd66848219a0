// Which table a note is about. Each table has its own field for the padding, the worksheet and so on.

import type { Note } from "../jobs";
import type { Table } from "./state";

/** The settings that every table has, each with the field that shows its notes. */
const FIELDS: Record<string, string> = {
  files: "files",
  labels: "files",
  readings: "files",
  issued: "files",
  corrections: "files",
  encoding: "encoding",
  worksheet: "worksheet",
  all_worksheets: "worksheet",
  header_line: "header_line",
  field: "field",
  width: "width",
  extract: "extract",
  rename: "rename",
};

/** Where a note belongs: `glyphs`, or `issued.width` for a setting of one of `tables`. */
export function placeOf(note: Note, tables: Table[]): string {
  const setting = note.setting ?? "";
  if (!FIELDS[setting]) return setting;
  const filled = tables.filter(({ files }) => files.length > 0);
  // A job starts what it says of a file with the file's name.
  const start = note.pieces.map((piece) => ("text" in piece ? piece.text : "")).join("");
  const isNamed = ({ files }: Table) =>
    files.some(({ name }) => start.startsWith(name) && /^[:：,，]/.test(start.slice(name.length)));
  const guesses = [tables.filter(({ role }) => role === setting), filled, filled.filter(isNamed)];
  const owner = guesses.find((some) => some.length === 1)?.[0];
  return owner ? `${owner.role}.${FIELDS[setting]}` : "";
}
