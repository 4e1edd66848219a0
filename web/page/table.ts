// The user's table: choosing or pasting it, a look at its first rows, and how it is read.

import { afterPause, type Choice, fileButton, newId, numberIn } from "./controls";
import { button, type Child, fill, h, shortened } from "./dom";
import { type Form, moreSettings } from "./form";
import type { Excerpt, SourceSettings } from "./jobs";
import type { Lane, Outcome } from "./lane";
import { columnsOf, rowsTable } from "./rows";
import { words } from "./words";

const ROWS_SHOWN = 5;
/** A choice in the menu of worksheets. No spreadsheet allows it as a name. */
const ALL_WORKSHEETS = "*";
const ENCODINGS =
  "utf-16le windows-1252 windows-1250 windows-1251 macintosh gbk big5 shift_jis euc-kr";

/** The settings that belong to one file, and mean nothing for the next. */
const AS_SAVED = {
  worksheet: "",
  field: false,
  header_line: "",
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
  /** The first rows of each table, from which its header can be chosen. */
  private tops: Excerpt[] = [];
  /** What the excerpts were made from. */
  private previewed: Partial<Reading> = {};
  private readonly drop = h("div.drop");
  private readonly name = h("span.file-name");
  private readonly paste = h("textarea", { id: newId(), rows: 3, spellcheck: "false" });
  private readonly fields = h("div");
  private readonly rows = h("div");
  private wereSeveralDropped = false;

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
    fill(this.drop, chooser.input, buttons, this.name);
    this.paste.value = reading.pasted;
    this.paste.addEventListener(
      "input",
      afterPause(this.paste, () => this.openPasted()),
    );
    const pasteLabel = h("label", { for: this.paste.id }, say.paste);
    this.element = h(
      "div.picker",
      {},
      h("div.ways", {}, this.drop, h("div.field", {}, pasteLabel, this.paste)),
      form.described("files", chooser.button),
      this.rows,
      this.fields,
    );
    this.drawFields();
  }

  /** A file that misses the target is opened too, or the last one's result would pass for its own. */
  takeDropsOn(area: HTMLElement): void {
    const { classList } = this.drop;
    area.addEventListener("dragover", () => classList.add("over"));
    area.addEventListener("dragleave", () => classList.remove("over"));
    area.addEventListener("drop", ({ dataTransfer }) => {
      classList.remove("over");
      const [file, ...others] = dataTransfer?.files ?? [];
      this.wereSeveralDropped = others.length > 0;
      if (file) this.open(this.wereSeveralDropped ? undefined : file);
    });
  }

  private openPasted(): void {
    const text = this.paste.value;
    this.open(text.trim() ? new File([text], "pasted") : undefined, text);
  }

  open(file: File | undefined, pasted = ""): void {
    if (file?.name !== this.reading.file?.name) Object.assign(this.reading, AS_SAVED);
    this.reading.header_line = "";
    Object.assign(this.reading, { file, pasted });
    if (!pasted) this.paste.value = "";
    this.excerpts = [];
    this.tops = [];
    this.excerpt = undefined;
    this.showRows([]);
    this.drawFields();
    this.opened();
  }

  /** Brings `excerpt` up to date with the settings. If that fails, the outcome says why. */
  async refresh(): Promise<Outcome<never>> {
    const { reading, previewed } = this;
    const { file, field, encoding, header_line } = reading;
    const isOtherText = file !== previewed.file || encoding !== previewed.encoding;
    const choicesBefore = JSON.stringify([this.worksheets(), this.headerLines()]);
    let outcome: Outcome<Excerpt[]> = this.wereSeveralDropped ? { failure: "several" } : {};
    this.wereSeveralDropped = false;
    if (
      file &&
      (isOtherText || field !== previewed.field || header_line !== previewed.header_line)
    ) {
      const preview = (settings: Partial<SourceSettings>) => {
        const source = { ...UNCHOSEN, encoding, ...settings };
        return this.lane.run("preview", { ...source, lines: [] }, { files: file });
      };
      outcome = await preview(field ? { field: [1] } : { header_line: numberIn(header_line) });
      if (isOtherText && outcome.report) this.tops = (await preview({ field: [1] })).report ?? [];
      this.excerpts = outcome.report ?? [];
      this.previewed = outcome.report ? { file, field, encoding, header_line } : {};
      // A file that is chosen again keeps its settings, but may have lost a worksheet.
      const isOffered = this.worksheets().some(({ value }) => value === reading.worksheet);
      if (outcome.report && !isOffered) reading.worksheet = "";
    }
    this.excerpt = excerptToShow(this.excerpts, reading.worksheet);
    if (JSON.stringify([this.worksheets(), this.headerLines()]) !== choicesBefore)
      this.drawFields();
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
    const { field, header_line, worksheet, encoding, extract, width } = this.reading;
    const ofList = [1 + (this.excerpt?.rows[0]?.cells.findIndex((cell) => cell.trim()) ?? 0)];
    return {
      column: field ? [] : columns,
      field: !field ? [] : this.isList() ? ofList : columns.map(Number),
      header_line: field ? null : numberIn(header_line),
      worksheet: worksheet === ALL_WORKSHEETS || !worksheet ? [] : [worksheet],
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

  /** None, unless there are several to choose from. */
  private worksheets(): Choice[] {
    const names = this.excerpts.map(({ worksheet }) => asWritten(worksheet ?? ""));
    const all = { value: ALL_WORKSHEETS, text: words.file.allWorksheets };
    return names.length > 1 ? [...names, all] : [];
  }

  /** The rows that may be chosen as the header, each by its first cells. */
  private headerLines(): Choice[] {
    const top = this.tops.find(({ worksheet }) => worksheet === this.excerpt?.worksheet);
    return (this.isList() ? [] : (top?.rows ?? [])).map(({ line, cells }) => ({
      value: String(line),
      text: `${line}: ${shortened(cells.filter(Boolean).join(", "), 41)}`,
    }));
  }

  private drawFields(): void {
    const { form, reading } = this;
    const automatic = { value: "", text: words.file.automatic };
    const worksheets = this.worksheets();
    const rare: Child = [
      form.number("width", "", words.hints.width),
      form.text("extract", "", words.hints.extract),
      form.menu("encoding", [{ value: "", text: "utf-8" }, ...ENCODINGS.split(" ").map(asWritten)]),
    ];
    const isInUse = Boolean(reading.width || reading.extract || reading.encoding);
    const lines = this.headerLines();
    const header = lines.length > 0 && form.menu("header_line", [automatic, ...lines]);
    const tick = form.tick("field", words.hints.field);
    const worksheet = worksheets.length > 0 && form.menu("worksheet", [automatic, ...worksheets]);
    const more = moreSettings(isInUse, h("div.fields", {}, rare));
    fill(this.fields, reading.file && [h("div.fields", {}, worksheet, header, tick), more]);
  }
}

function asWritten(value: string): Choice {
  return { value, text: value };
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
  header_line: null,
  worksheet: [],
  all_worksheets: false,
  encoding: "",
  extract: "",
  width: null,
};
