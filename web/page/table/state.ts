// The user's tables: their files, how they are read, and what a first look shows of them.

import { type Answer, useAnswer } from "../answers";
import type { Choice } from "../fields";
import { type Form, unlessNumber, useForm } from "../form";
import type { Excerpt, SourceSettings } from "../jobs";
import { numberIn, phrases } from "../text";
import type { Outcome } from "../work";
import { columnsOf } from "./rows";

/** A choice in the menu of worksheets. No spreadsheet allows it as a name. */
export const ALL_WORKSHEETS = "*";

/** The settings belong to the files, and mean nothing for the next. */
const NO_TABLE = {
  files: [] as File[],
  pasted: "",
  worksheet: "",
  field: false,
  header_line: "",
  encoding: "",
  extract: "",
  width: "",
  rename: "",
};

export interface Table {
  form: Form<typeof NO_TABLE>;
  files: File[];
  /** Puts other files, or pasted text, in place of these. */
  open: (files: File[]) => void;
  paste: (text: string) => void;
  add: (files: File[]) => void;
  preview: Answer<"preview">;
  /** Every table and worksheet, and those that will be read. Both are empty until the first look. */
  all: Excerpt[];
  chosen: Excerpt[];
  /** A list needs no column to be chosen. It is then read whole, so its first label is not lost. */
  isList: boolean;
  /** Whether columns go by their numbers. */
  isNumbered: boolean;
  columns: Choice[];
  /** Those of `names` that are among the columns. No other has a say. */
  offered: (names: string[]) => string[];
  refusal?: Outcome<never>;
  /** How to read the labels of these columns, unless something is yet to be chosen or mended. */
  source: (columns: string[]) => SourceSettings | undefined;
}

/** `opened` is called when there are other files, so that a part can forget its own settings for the last. */
export function useTable(opened?: () => void): Table {
  const form = useForm(NO_TABLE);
  const { files, worksheet, field, header_line, encoding, extract, width } = form.values;
  const rename = phrases(form.values.rename);
  const header = field ? { field: [1] } : { header_line: numberIn(header_line) };
  const preview = useAnswer(
    files.length > 0 && {
      job: "preview",
      settings: { ...header, encoding, rename },
      files: { files },
    },
  );
  const all = preview.latest?.outcome.report ?? [];
  const chosen = files.flatMap(({ name }) => chosenOf(all, name, worksheet));
  const isList = chosen.length > 0 && chosen.every(({ is_list }) => is_list);
  const isNumbered = field && !isList;
  const columns = distinct(chosen.flatMap((excerpt) => columnsOf(excerpt, isNumbered)));
  const offered = (names: string[]) =>
    names.filter((name) => columns.some((it) => it.value === name));
  const refusal = unlessNumber(form.field("width"));

  const source = (names: string[]) => {
    if (chosen.length === 0 || refusal || (names.length === 0 && !isList)) return undefined;
    const ofList = [1 + (chosen[0]?.rows[0]?.cells.findIndex((cell) => cell.trim()) ?? 0)];
    return {
      column: field ? [] : names,
      field: !field ? [] : isList ? ofList : names.map(Number),
      header_line: field ? null : numberIn(header_line),
      worksheet: worksheet === ALL_WORKSHEETS || !worksheet ? [] : [worksheet],
      all_worksheets: worksheet === ALL_WORKSHEETS,
      encoding,
      extract: extract.trim(),
      width: numberIn(width),
      rename,
    };
  };
  const replace = (files: File[], pasted: string) => {
    form.set({ ...NO_TABLE, files: namedApart(files), pasted });
    opened?.();
  };
  const open = (files: File[]) => replace(files, "");
  const paste = (text: string) =>
    replace(text.trim() ? [new File([asLines(text)], "pasted")] : [], text);
  return {
    form,
    files,
    open,
    paste,
    add: (more) => form.set({ files: namedApart([...files, ...more]) }),
    preview,
    all,
    chosen,
    isList,
    isNumbered,
    columns,
    offered,
    refusal,
    source,
  };
}

/** Reports know a file by its name. */
export function namedApart(files: File[]): File[] {
  const names = new Set<string>();
  return files.map((file) => {
    let name = file.name;
    for (let n = 2; names.has(name); n++) name = `${file.name} (${n})`;
    names.add(name);
    return name === file.name ? file : new File([file], name, { lastModified: file.lastModified });
  });
}

/** One line of like parts is no header, but a row of labels. `BOX 12` and a bib with its name are left whole. */
function asLines(pasted: string): string {
  const line = pasted.trim();
  if (line.includes("\n")) return pasted;
  const parts = line.split([/\t/, /[,;，；、]/].find((mark) => mark.test(line)) ?? /\s+/);
  const kinds = new Set(parts.filter((it) => it.trim()).map((it) => /\p{Nd}/u.test(it)));
  return kinds.size > 1 ? pasted : parts.join("\n");
}

/** Where no worksheet is named, a table is likelier to be wanted than a page of notes. */
function chosenOf(all: Excerpt[], file: string, named: string): Excerpt[] {
  const own = all.filter((excerpt) => excerpt.file === file);
  const visible = own.filter(({ hidden }) => !hidden);
  const tables = visible.filter(({ is_list }) => !is_list);
  const likeliest = [tables, visible, own].find((some) => some.length > 0) ?? [];
  if (named === ALL_WORKSHEETS) return likeliest;
  const asked = own.filter(({ worksheet }) => worksheet === named);
  return asked.length > 0 ? asked : likeliest.slice(0, 1);
}

/** Pooled tables may spell a header in different letter case. */
function distinct(columns: Choice[]): Choice[] {
  const seen = new Set([""]);
  return columns.filter(({ value }) => seen.size < seen.add(value.toLowerCase()).size);
}
