// Check: which of the user's records were probably misread, and which labels could be.

import { pairsReport } from "./check/pairs";
import { linesToShow, suspectsReport } from "./check/suspects";
import { noResult, spokenVerdicts } from "./check/verdict";
import { choices } from "./controls";
import { button, type Child, fill, h, prefersStillness, save } from "./dom";
import { Form } from "./form";
import type { AuditSettings, Excerpt, Findings } from "./jobs";
import { Lane, type Outcome } from "./lane";
import { showGravestNote } from "./notes";
import { NO_TABLE, TablePicker } from "./table";
import { words } from "./words";

declare const SAMPLE: string;

const FIRST_SHOWN = 20;
const ROLES = ["column", "match", "when", "group_by"] as const;
const NO_COLUMNS: Record<(typeof ROLES)[number], string[]> = {
  column: [],
  match: [],
  when: [],
  group_by: [],
};
const SAMPLE_COLUMNS = { column: ["tag"], match: ["species", "sex", "plot"], when: ["date"] };

const lane = new Lane();
const downloadLane = new Lane();
const values = { ...NO_TABLE, ...NO_COLUMNS, date_order: "", glyphs: "" };

export function checkPart(): HTMLElement {
  return new CheckPart().element;
}

class CheckPart {
  readonly element: HTMLElement;
  private readonly form = new Form(values, () => this.update());
  private readonly picker: TablePicker;
  private readonly fields = h("div.fields");
  private readonly choosing: HTMLElement;
  private readonly suspects = h("section.panel.report");
  private readonly pairs = h("section.panel.report");
  private readonly spoken = h("div.unseen", { role: "status" });
  /** The columns that the menus offer, to tell when they must be made again. */
  private offered: string | undefined;
  private shown = { suspects: FIRST_SHOWN, pairs: FIRST_SHOWN };
  /** One who tries the sample is taken to its result, which would be out of sight. */
  private isSampleNew = false;
  private outcomes: Outcome[] = [];

  constructor() {
    const say = words.check;
    const opened = () => {
      this.offered = undefined;
      this.shown = { suspects: FIRST_SHOWN, pairs: FIRST_SHOWN };
      this.clear();
      this.update();
    };
    this.picker = new TablePicker(values, this.form, lane, opened, () => {
      Object.assign(values, NO_TABLE, NO_COLUMNS, SAMPLE_COLUMNS);
      this.isSampleNew = true;
      this.picker.open(new File([SAMPLE], "voles.csv"));
    });
    this.choosing = h("section.panel", { hidden: true }, h("h2", {}, say.columns), this.fields);
    this.element = h(
      "div.check",
      {},
      h(
        "div.intro",
        {},
        h("h1", { tabindex: -1 }, say.title),
        h("p.lede", {}, say.lede, say.private),
      ),
      h("section.panel", {}, h("h2", {}, say.table), this.picker.element),
      this.choosing,
      this.form.notes.others,
      [this.suspects, this.pairs, this.spoken, lane.status, downloadLane.status],
    );
    this.picker.takeDropsOn(this.element);
    this.update();
  }

  private clear(): void {
    this.outcomes = [];
    for (const panel of [this.suspects, this.pairs]) this.report(panel, null);
  }

  private async update(): Promise<void> {
    lane.abandon();
    // Until it is replaced, a report is of other settings than those in view.
    for (const report of [this.suspects, this.pairs]) report.ariaBusy = "true";
    fill(this.spoken);
    const previewed = await this.picker.refresh();
    this.offerColumns();
    this.picker.showRows(values.column);
    const refusal = this.form.refusal();
    const isReady = this.picker.excerpt && (values.column.length > 0 || this.picker.isList());
    if (!isReady || refusal) {
      this.clear();
      this.form.notes.show(refusal ?? previewed);
      if (this.picker.excerpt && !refusal) fill(this.pairs, h("p.caption", {}, words.chooseColumn));
      return;
    }
    this.outcomes = [];
    const hasEvidence = values.match.length + values.when.length > 0;
    if (hasEvidence) await this.findSuspects();
    else this.report(this.suspects, null);
    if (this.outcomes.some(({ failure }) => failure)) this.report(this.pairs, null);
    else await this.findPairs(hasEvidence);
    if (this.isSampleNew)
      this.suspects.scrollIntoView({
        behavior: prefersStillness() ? "auto" : "smooth",
        block: "nearest",
      });
    this.isSampleNew = false;
    fill(this.spoken, spokenVerdicts(this.element));
  }

  private offerColumns(): void {
    const { form, picker } = this;
    this.choosing.hidden = !picker.excerpt;
    const columns = picker.columns();
    const offered = JSON.stringify([picker.isList(), columns]);
    if (!picker.excerpt || offered === this.offered) return;
    this.offered = offered;
    const isOffered = (role: string, name: string) =>
      (role === "column" || !picker.isList()) && columns.some(({ value }) => value === name);
    for (const role of ROLES) {
      values[role] = values[role].filter((name) => isOffered(role, name));
    }
    const { hints, dateOrders } = words.check;
    const ofList = () => [form.menus("column", columns, words.hints.list), form.glyphs("glyphs")];
    const ofTable = () => [
      ROLES.map((role) => form.menus(role, columns, hints[role])),
      form.glyphs("glyphs"),
      form.menu("date_order", choices(dateOrders)),
    ];
    fill(this.fields, picker.isList() ? ofList() : ofTable());
  }

  private settings(shown: number): AuditSettings {
    const { group_by, match, when, date_order, glyphs } = values;
    const source = this.picker.source(values.column);
    return { ...source, group_by, match, when, date_order, glyphs, shown };
  }

  private async audit<Job extends "suspects" | "check">(job: Job, shown: number) {
    const outcome = await lane.run(job, this.settings(shown), { files: values.file });
    this.outcomes.push(outcome);
    return outcome;
  }

  private async findSuspects(): Promise<void> {
    const outcome = await this.audit("suspects", this.shown.suspects);
    const findings = outcome.report;
    if (!findings) {
      this.report(this.suspects, noResult(words.check.suspects.failed, this.element));
      return;
    }
    // The rows take a second reading of the file, for which the verdict need not wait.
    this.drawSuspects(findings, outcome, []);
    const lines = linesToShow(findings.suspects.first);
    if (lines.length === 0) return;
    const source = this.picker.source(values.column);
    const around = await lane.run("preview", { ...source, lines }, { files: values.file });
    this.outcomes.push(around);
    this.drawSuspects(findings, outcome, around.report ?? []);
  }

  private drawSuspects(findings: Findings, outcome: Outcome, excerpts: Excerpt[]): void {
    const say = words.check.download;
    const context = {
      part: this.element,
      hasWarnings: Boolean(outcome.notes?.length),
      excerpts,
      isHeadless: this.picker.isNumbered(),
      labels: values.column,
      chosen: ROLES.flatMap((role) => values[role]),
      downloads: [
        button(say.xlsx, () => this.downloadCopy("xlsx"), "primary"),
        button(say.csv, () => this.downloadCopy("csv")),
      ],
    };
    const more =
      findings.suspects.count > findings.suspects.first.length && this.showMore("suspects");
    this.report(this.suspects, [suspectsReport(findings, context), more]);
  }

  private async findPairs(hasEvidence: boolean): Promise<void> {
    const outcome = await this.audit("check", this.shown.pairs);
    const audit = outcome.report;
    if (!audit) {
      this.report(this.pairs, noResult(words.check.pairs.failed, this.element));
      return;
    }
    const context = {
      part: this.element,
      hasWarnings: Boolean(outcome.notes?.length),
      asksForEvidence: !hasEvidence && !this.picker.isList(),
      downloads: button(words.check.download.pairs, () => this.downloadPairs()),
    };
    const isCut = [audit.pairs, audit.zero_pairs].some(({ count, first }) => count > first.length);
    this.report(this.pairs, [pairsReport(audit, context), isCut && this.showMore("pairs")]);
  }

  private report(panel: HTMLElement, content: Child): void {
    fill(panel, content);
    panel.ariaBusy = null;
    this.form.notes.show(...this.outcomes);
  }

  private showMore(kind: "suspects" | "pairs"): HTMLElement {
    const more = async () => {
      const before = this.shown[kind];
      this.shown[kind] += 5 * FIRST_SHOWN;
      await this.update();
      this[kind].querySelectorAll<HTMLElement>("li[tabindex]")[before]?.focus();
    };
    return h("p.onwards", {}, button(words.check.showMore, more));
  }

  private async downloadCopy(format: "xlsx" | "csv"): Promise<void> {
    const table = values.file;
    const outcome = await downloadLane.run(`flagged_${format}`, this.settings(0), { files: table });
    this.deliver(`${stem(table)}-flagged.${format}`, outcome);
  }

  private async downloadPairs(): Promise<void> {
    const table = values.file;
    const outcome = await downloadLane.run("pairs_csv", this.settings(0), { files: table });
    this.deliver(`${stem(table)}-pairs.csv`, outcome);
  }

  private deliver(name: string, outcome: Outcome): void {
    this.form.notes.show(...this.outcomes, outcome);
    if (outcome.download) save(name, outcome.download);
    else showGravestNote(this.element);
  }
}

function stem(file: File | undefined): string {
  return file?.name.replace(/\.[^.]*$/, "") ?? "";
}
