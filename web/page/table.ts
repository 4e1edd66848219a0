// The user's table: choosing or pasting it, a look at its first rows, and how it is read.

import { afterPause, type Choice, fileButton, newId, numberIn } from "./controls";
import { button, type Child, fill, h, shortened } from "./dom";
import { type Form, moreSettings } from "./form";
import type { Excerpt, SourceSettings } from "./jobs";
import type { Lane, Outcome } from "./lane";
import { rowsTable } from "./rows";
import { words } from "./words";

const ROWS_SHOWN = 5;
/** A choice in the menu of worksheets. No spreadsheet allows it as a name. */
const ALL_WORKSHEETS = "*";
const ENCODINGS =
  "utf-8 utf-16le windows-1252 windows-1250 windows-1251 macintosh gbk big5 shift_jis euc-kr";

/** The settings that belong to one file, and mean nothing for the next. */
const AS_SAVED = {
  worksheet: "",
  field: false,
  encoding: "",
  extract: "",
  width: "",
};

export const NO_TABLE = { ...AS_SAVED, file: undefined as File | undefined, pasted: "" };
export type Reading = typeof NO_TABLE;

export class TablePicker {
  readonly element: HTMLElement;
  /** The table or worksheet whose columns are offered, once it is read. */
  excerpt: Excerpt | undefined;
  private excerpts: Excerpt[] = [];
  /** What the excerpts were made from. */
  private previewed: Partial<Reading> = {};
  private readonly name = h("span.file-name");
  private readonly paste = h("textarea", { id: newId(), rows: 3, spellcheck: "false" });
  private readonly fields = h("div");
  private readonly rows = h("div");
  private tick: HTMLElement | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly form: Form<Reading>,
    private readonly lane: Lane,
    /** Called when there is another file. */
    private readonly opened: () => void,
    trySample: () => void,
  ) {
    const say = words.file;
    const chooser = fileButton(say.choose, (file) => this.open(file), "primary");
    const buttons = h("div.buttons", {}, chooser.button, button(say.sample, trySample));
    const drop = h("div.drop", {}, chooser.input, buttons, this.name);
    drop.addEventListener("dragover", () => drop.classList.add("over"));
    drop.addEventListener("dragleave", () => drop.classList.remove("over"));
    drop.addEventListener("drop", ({ dataTransfer }) => {
      drop.classList.remove("over");
      const [file, ...others] = dataTransfer?.files ?? [];
      if (others.length > 0) form.notes.show({ failure: "several" });
      else if (file) this.open(file);
    });
    this.paste.value = reading.pasted;
    this.paste.addEventListener(
      "input",
      afterPause(this.paste, () => this.openPasted()),
    );
    const pasteLabel = h("label", { for: this.paste.id }, say.paste);
    this.element = h(
      "div.picker",
      {},
      h("div.ways", {}, drop, h("div.field", {}, pasteLabel, this.paste)),
      form.described("files", chooser.button),
      this.rows,
      this.fields,
    );
    this.drawFields();
  }

  open(file: File): void {
    this.paste.value = "";
    this.take(file);
  }

  private openPasted(): void {
    const text = this.paste.value;
    this.take(text.trim() ? new File([text], "pasted") : undefined);
  }

  private take(file: File | undefined): void {
    if (file?.name !== this.reading.file?.name) Object.assign(this.reading, AS_SAVED);
    Object.assign(this.reading, { file, pasted: this.paste.value });
    this.excerpts = [];
    this.excerpt = undefined;
    this.showRows([]);
    this.drawFields();
    this.opened();
  }

  /** Brings `excerpt` up to date with the settings. If that fails, the outcome says why. */
  async refresh(): Promise<Outcome<never>> {
    const { reading, previewed } = this;
    const { file, field, encoding } = reading;
    const isOtherText = file !== previewed.file || encoding !== previewed.encoding;
    const worksheetsBefore = this.excerpts.length;
    let outcome: Outcome<Excerpt[]> = {};
    if (file && (isOtherText || field !== previewed.field)) {
      const source = { ...UNCHOSEN, field: field ? [1] : [], encoding };
      outcome = await this.lane.run("preview", { source, lines: [] }, { table: file });
      this.excerpts = outcome.report ?? [];
      this.previewed = outcome.report ? { file, field, encoding } : {};
    }
    this.excerpt = excerptToShow(this.excerpts, reading.worksheet);
    if (this.excerpts.length !== worksheetsBefore) this.drawFields();
    if (this.tick) this.tick.hidden = this.isList();
    return { notes: outcome.notes, failure: outcome.failure };
  }

  /** A list needs no column to be chosen. It is then read whole, so its first label is not lost. */
  isList(): boolean {
    return this.excerpt?.is_list ?? false;
  }

  /** Whether columns go by their numbers. */
  isNumbered(): boolean {
    return this.reading.field && !this.isList();
  }

  columns(): Choice[] {
    return this.excerpt
      ? columnsOf(this.excerpt, this.isNumbered()).filter(({ value }) => value)
      : [];
  }

  source(columns: string[]): SourceSettings {
    const { worksheet, encoding, extract, width } = this.reading;
    const field = this.isNumbered();
    return {
      column: field ? [] : columns,
      field: field ? columns.map(Number) : [],
      worksheet: worksheet === ALL_WORKSHEETS ? "" : worksheet,
      all_worksheets: worksheet === ALL_WORKSHEETS,
      encoding,
      extract,
      width: numberIn(width),
    };
  }

  /** Shows the first rows, with the columns of `labels` picked out. */
  showRows(labels: string[]): void {
    const { excerpt, reading } = this;
    fill(
      this.name,
      reading.file && !reading.pasted ? h("b", {}, reading.file.name) : words.file.drop,
    );
    if (!excerpt) {
      fill(this.rows);
      return;
    }
    const isHeadless = this.isList() ? labels.length === 0 : reading.field;
    const below = isHeadless ? 0 : (excerpt.header_line ?? 0);
    const rows = excerpt.rows.filter(({ line }) => line > below).slice(0, ROWS_SHOWN);
    const columns = columnsOf(excerpt, isHeadless);
    const name = words.file.firstRows(excerpt.worksheet);
    fill(this.rows, rowsTable({ name, columns, labels, rows }), h("p.hint", {}, name));
    // In a wide table, the chosen column may be out of sight.
    const chosen = this.rows.querySelector<HTMLElement>("th.label");
    const frame = this.rows.querySelector(".rows");
    if (chosen && frame)
      frame.scrollLeft = chosen.offsetLeft + 2 * chosen.offsetWidth - frame.clientWidth;
  }

  private drawFields(): void {
    const { form, reading } = this;
    const say = words.file;
    const automatic = { value: "", text: say.automatic };
    const choice = (value: string) => ({ value, text: value });
    const names = this.excerpts.map(({ worksheet }) => choice(worksheet ?? ""));
    const worksheets = [automatic, ...names, { value: ALL_WORKSHEETS, text: say.allWorksheets }];
    const rare: Child = [
      form.number("width", "", words.hints.width),
      form.text("extract", "", words.hints.extract),
      form.menu("encoding", [automatic, ...ENCODINGS.split(" ").map(choice)]),
    ];
    const isInUse = Boolean(reading.width || reading.extract || reading.encoding);
    this.tick = form.tick("field", words.hints.field);
    const usual = [names.length > 1 && form.menu("worksheet", worksheets), this.tick];
    const more = moreSettings(isInUse, h("div.fields", {}, rare));
    fill(this.fields, reading.file && [h("div.fields", {}, usual), more]);
  }
}

/** Where no worksheet is named, a table is likelier to be wanted than a page of notes. */
function excerptToShow(excerpts: Excerpt[], named: string): Excerpt | undefined {
  const visible = excerpts.filter(({ hidden }) => !hidden);
  const chosen = excerpts.find(({ worksheet }) => worksheet === named);
  return chosen ?? visible.find(({ is_list }) => !is_list) ?? visible[0] ?? excerpts[0];
}

const UNCHOSEN: SourceSettings = {
  column: [],
  field: [],
  worksheet: "",
  all_worksheets: false,
  encoding: "",
  extract: "",
  width: null,
};

/** Each column, with the value that chooses it: its name or, with no header, its number. */
export function columnsOf({ columns, rows }: Excerpt, isHeadless: boolean): Choice[] {
  const length = Math.max(columns.length, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, i) =>
    isHeadless
      ? { value: String(i + 1), text: words.file.column(i + 1) }
      : { value: columns[i] ?? "", text: shortened(columns[i] ?? "", 41) },
  );
}
