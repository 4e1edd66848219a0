// Print: a set's or a file's labels on any paper, seen before they are downloaded.

import { button, fill, h, save } from "./dom";
import { Form } from "./form";
import type { Proof, SheetSettings } from "./jobs";
import { type Files, Lane, type Outcome } from "./lane";
import { showGravestNote, toNotes } from "./notes";
import { Fields } from "./print/fields";
import { ProofView } from "./print/proof";
import { isFile, isSet, listSettings, sheetSettings, values } from "./print/settings";
import { NO_TABLE, TablePicker } from "./table";
import { words } from "./words";

const SAMPLE = `tag,tree
101,Quercus robur
106,Fagus sylvatica
118,Betula pendula
160,Acer campestre
169,Alnus glutinosa
186,Tilia cordata
234,Ilex aquifolium
609,Taxus baccata
680,Sorbus aucuparia
`;

const lane = new Lane();
const downloadLane = new Lane();

export function printPart(): HTMLElement {
  return new PrintPart().element;
}

function chosenColumns(): string[] {
  return values.column ? [values.column] : [];
}

class PrintPart {
  readonly element: HTMLElement;
  private readonly form = new Form(values, () => this.update());
  private readonly fields = new Fields(this.form, () => this.update());
  private readonly picker: TablePicker;
  private readonly columns = h("div.fields");
  private readonly paper = h("div");
  private readonly pdfButton = button(words.print.pdf, () => this.downloadPdf(), "primary");
  private readonly proof: ProofView;
  /** The columns that the menus offer, to tell when they must be made again. */
  private offered: string | undefined;
  private outcome: Outcome = {};

  constructor() {
    const say = words.print;
    const { fields } = this;
    const opened = () => {
      this.offered = undefined;
      this.update();
    };
    this.picker = new TablePicker(values, this.form, lane, opened, () => {
      Object.assign(values, NO_TABLE, { column: "tag", caption: "tree" });
      this.picker.open(new File([SAMPLE], "trees.csv"));
    });
    const listButton = fields.onlyIf(
      isSet,
      button(say.list, () => this.downloadList()),
    );
    this.proof = new ProofView([this.pdfButton, listButton], () => this.update());
    this.proof.element.append(this.form.notes.others);
    const file = h("div", {}, this.picker.element, this.columns);
    this.picker.takeDropsOn(file);
    const labels = h(
      "section.panel",
      {},
      h("div.heading", {}, h("h2", {}, say.labels), fields.source()),
      fields.labels(file),
    );
    const paper = h("section.panel", {}, h("h2", {}, say.paper), this.paper);
    const look = h("section.panel", {}, h("h2", {}, say.look), fields.look());
    this.element = h(
      "div.print",
      {},
      h("div.intro", {}, h("h1", { tabindex: -1 }, say.title), h("p.lede", {}, say.lede)),
      h("div.bench", {}, h("div.settings", {}, labels, paper, look), this.proof.element),
      [lane.status, downloadLane.status],
    );
    this.update();
  }

  private async update(): Promise<void> {
    lane.abandon();
    this.fields.arrange();
    this.proof.element.ariaBusy = "true";
    if (!this.paper.hasChildNodes()) {
      const { report } = await lane.run("stocks", {});
      fill(this.paper, report && this.fields.paper(report));
      this.fields.arrange();
    }
    const previewed = isFile() ? await this.readFile() : {};
    this.show(this.form.refusal() ?? (await this.layOut()) ?? previewed);
  }

  private async layOut(): Promise<Outcome<Proof> | undefined> {
    const settings = this.settings();
    if (!settings) return undefined;
    return lane.run("proof", { ...settings, shown: this.proof.page }, this.files());
  }

  private show(outcome: Outcome<Proof>): void {
    const { proof } = this;
    this.outcome = outcome;
    this.form.notes.show(outcome);
    proof.element.ariaBusy = null;
    this.pdfButton.disabled = !outcome.report;
    if (outcome.report) proof.show(outcome.report);
    else if (outcome.failure || outcome.notes?.length) proof.showNothing(toNotes(this.element));
    else proof.showNothing(h("p", {}, values.file ? words.chooseColumn : words.print.chooseFile));
  }

  private async readFile(): Promise<Outcome<never>> {
    const outcome = await this.picker.refresh();
    const columns = this.picker.columns();
    const isList = this.picker.isList();
    const offered = JSON.stringify([isList, columns]);
    if (offered !== this.offered) {
      this.offered = offered;
      const isOffered = (name: string) => columns.some(({ value }) => value === name);
      if (!isOffered(values.column)) values.column = "";
      if (isList || !isOffered(values.caption)) values.caption = "";
      const options = [{ value: "", text: words.none }, ...columns];
      const column = this.form.menu("column", options, isList ? words.hints.list : undefined);
      fill(
        this.columns,
        columns.length > 0 && [column, !isList && this.form.menu("caption", options)],
      );
    }
    this.picker.showRows(chosenColumns());
    return outcome;
  }

  /** The request, unless a file or its column is yet to be chosen. */
  private settings(): SheetSettings | undefined {
    const { picker } = this;
    if (isSet()) return sheetSettings(null);
    const isReady = picker.excerpt && (values.column || picker.isList());
    return isReady ? sheetSettings(picker.source(chosenColumns())) : undefined;
  }

  private files(): Files {
    return { labels: isFile() ? values.file : undefined, font: values.font };
  }

  private async downloadPdf(): Promise<void> {
    const settings = this.settings();
    if (settings)
      this.deliver(
        "labels.pdf",
        this.form.refusal() ?? (await downloadLane.run("pdf", settings, this.files())),
      );
  }

  private async downloadList(): Promise<void> {
    const outcome = await downloadLane.run("list", listSettings());
    this.deliver("labels.csv", outcome);
  }

  private deliver(name: string, outcome: Outcome): void {
    this.form.notes.show(this.outcome, outcome);
    if (outcome.download) save(name, outcome.download);
    else showGravestNote(this.element);
  }
}
