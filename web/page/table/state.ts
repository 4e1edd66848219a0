// One of the user's tables: its files, the settings that belong to it, and what a first look shows.

import { type Answer, useAnswer } from "../answers";
import type { Choice } from "../fields";
import { type Bound, refusal, unlessNumber, useForm } from "../form";
import type { Excerpt, SourceSettings } from "../jobs";
import { numberIn, phrases } from "../text";
import { type Upload, uploaded } from "../uploads";
import { words } from "../words";
import type { Outcome } from "../work";
import {
  type ChosenColumns,
  type ColumnField,
  type ColumnSetting,
  optionFor,
  pooledColumns,
  respelled,
} from "./columns";
import { noteEdit, pastedFile } from "./paste";

/** The job's setting that takes a table's files. */
export type TableRole = "files" | "labels" | "readings" | "issued" | "corrections";

/** A choice in the menu of worksheets. No spreadsheet allows it as a name. */
export const ALL_WORKSHEETS = "*";

/** How the files are read. */
const READING = {
  worksheet: "",
  field: false,
  header_line: "",
  extract: "",
  width: "",
  rename: "",
};

/** All of this belongs to the files, and means nothing for the next. */
const NO_TABLE = {
  ...READING,
  files: [] as Upload[],
  pasted: "",
  isSample: false,
  columns: {} as ChosenColumns,
};

export interface Table {
  role: TableRole;
  values: typeof NO_TABLE;
  files: Upload[];
  /** Whether it holds anything that the user gave. */
  isOwn: boolean;
  /** Puts other files in place of these. */
  open: (files: File[]) => void;
  openSample: (name: string, text: string, columns: ChosenColumns) => void;
  add: (files: File[]) => void;
  /** Takes files away, or gives them other encodings. */
  keep: (files: Upload[]) => void;
  paste: (text: string) => void;
  field: <Key extends keyof typeof READING>(setting: Key) => Bound<(typeof NO_TABLE)[Key]>;
  /** Ticks or clears "No header row". The chosen columns stay chosen. */
  setHeadless: (isHeadless: boolean) => void;
  preview: Answer<"preview">;
  /** Every table and worksheet, and those that will be read. Both are empty until the first look. */
  all: Excerpt[];
  chosen: Excerpt[];
  /** A list needs no column to be chosen. It is then read whole, so its first label is not lost. */
  isList: boolean;
  /** Whether columns go by their numbers. */
  isNumbered: boolean;
  columns: Choice[];
  /** The columns that are chosen for a setting, from its own or from `options`. */
  choice: (setting: ColumnSetting, options?: Choice[]) => ColumnField;
  choose: (columns: ChosenColumns) => void;
  /** The choice of its columns of labels. */
  labels: ColumnField;
  refusal?: Outcome<never>;
  /** How to read its labels, unless something is yet to be chosen or mended. */
  source?: SourceSettings;
}

/** `replaced` is called when one table makes way for another, so that a part can forget its own settings for it. */
export function useTable(role: TableRole, replaced?: () => void): Table {
  const form = useForm(NO_TABLE);
  const { values } = form;
  const { files, worksheet, field, header_line } = values;
  const rename = phrases(values.rename);
  const header = field ? { field: [1] } : { header_line: numberIn(header_line) };
  const preview = useAnswer(
    files.length > 0 && { job: "preview", settings: { ...header, rename }, files: { files } },
  );
  const all = preview.latest?.outcome.report ?? [];
  const chosen = files.flatMap(({ name }) => chosenOf(all, name, worksheet));
  const isList = chosen.length > 0 && chosen.every(({ is_list }) => is_list);
  const isNumbered = field && !isList;
  const columns = pooledColumns(chosen, isNumbered);

  const choose = (more: ChosenColumns) => form.set({ columns: { ...values.columns, ...more } });
  const choice = (setting: ColumnSetting, options = columns): ColumnField => ({
    setting,
    options,
    value: (values.columns[setting] ?? []).map((name) => optionFor(name, options)?.value ?? name),
    change: (names) => choose({ [setting]: names }),
  });
  const labels = choice(role === "issued" ? "issued_column" : "column");

  const undecoded = files.find(
    ({ name, encoding }) => !encoding && chosen.some((it) => it.file === name && it.undecoded),
  );
  const refused =
    unlessNumber(form.field("width")) ??
    (undecoded && refusal("encoding", words.file.undecoded(undecoded.name)));
  const ofList = [1 + (chosen[0]?.rows[0]?.cells.findIndex((cell) => cell.trim()) ?? 0)];
  const source: SourceSettings = {
    column: field ? [] : labels.value,
    field: !field ? [] : isList ? ofList : labels.value.map(Number),
    header_line: field ? null : numberIn(header_line),
    worksheet: worksheet === ALL_WORKSHEETS || !worksheet ? [] : [worksheet],
    all_worksheets: worksheet === ALL_WORKSHEETS,
    extract: values.extract.trim(),
    width: numberIn(values.width),
    rename,
  };
  const isReadable = chosen.length > 0 && !refused && (isList || labels.value.length > 0);

  const replace = (next: Partial<typeof NO_TABLE>) => {
    form.set({ ...NO_TABLE, ...next });
    if (files.length > 0) replaced?.();
  };
  const open = (next: File[]) => {
    // One who mends a file and drops it again need not choose its columns again.
    const isAgain =
      !values.isSample && !field && next.some(({ name }) => files.some((it) => it.name === name));
    replace({ files: uploaded(next), columns: isAgain ? values.columns : {} });
  };
  const paste = (pasted: string) => {
    if (!pasted.trim()) return replace({ pasted });
    const [before, file] = [
      files[0],
      pastedFile(role === "issued" ? "pasted list" : "pasted", pasted),
    ];
    const isEdit = before && values.pasted.trim() && noteEdit(before, values.pasted, file, pasted);
    (isEdit ? form.set : replace)({ files: [file], pasted });
  };
  return {
    ...{ role, values, files, open, paste, preview, all, chosen, isList, isNumbered },
    ...{ columns, choice, choose, labels },
    isOwn: files.length > 0 && !values.isSample,
    openSample: (name, text, columns) =>
      replace({
        files: uploaded([new File([text], name, { lastModified: 0 })]),
        columns,
        isSample: true,
      }),
    add: (more) => form.set({ files: uploaded(more, files), isSample: false }),
    keep: (files) => (files.length > 0 ? form.set({ files }) : replace({})),
    field: (setting) => ({ ...form.field(setting), place: `${role}.${setting}` }),
    setHeadless: (field) =>
      form.set({
        field,
        columns: isList ? {} : respelled(values.columns, chosen[0]?.columns ?? [], field),
      }),
    refusal: refused,
    source: isReadable ? source : undefined,
  };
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
