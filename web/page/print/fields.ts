// Print's fields for a set, for the paper and for the look of a label.

import { choices, fileButton } from "../controls";
import { button, type Child, fill, h } from "../dom";
import { type Form, moreSettings } from "../form";
import type { Stock } from "../jobs";
import { words } from "../words";
import { isDeck, isFile, isNamedStock, isSet, OWN_STOCK, type Values, values } from "./settings";

/** Makes fields, some of which are in view only under certain settings. */
export class Fields {
  private readonly conditions = new Map<HTMLElement, () => boolean>();

  constructor(
    private readonly form: Form<Values>,
    private readonly changed: () => void,
  ) {}

  /** Shows the fields that the settings call for, and hides the rest. */
  arrange(): void {
    for (const [field, isInView] of this.conditions) field.hidden = !isInView();
  }

  onlyIf(isInView: () => boolean, ...fields: HTMLElement[]): HTMLElement[] {
    for (const field of fields) this.conditions.set(field, isInView);
    return fields;
  }

  source(): HTMLElement {
    const chip = (source: Values["source"]) => {
      const change = () => {
        values.source = source;
        this.changed();
      };
      const radio = h("input", {
        type: "radio",
        name: "source",
        checked: values.source === source,
        change,
      });
      return h("label.chip", {}, radio, h("span", {}, words.print.sources[source]));
    };
    const group = { role: "radiogroup", "aria-label": words.print.labels };
    return h("div.chips", group, chip("set"), chip("file"));
  }

  /** `file` holds the fields for a file. */
  labels(file: HTMLElement): Child {
    const { form } = this;
    const say = words.print;
    const set = [form.text("set", "", words.hints.set), form.menu("only", choices(say.only))];
    const rare = [
      form.text("pattern", "", words.hints.pattern),
      form.text("except"),
      form.text("from"),
    ];
    const isInUse = Boolean(values.pattern || values.except || values.from);
    return [
      this.onlyIf(isSet, grid(set.map(wide))),
      this.onlyIf(isFile, file),
      grid([form.text("skip", "0"), form.text("take", say.all), wide(form.glyphs("glyphs"))]),
      this.onlyIf(isSet, moreSettings(isInUse, grid(rare))),
    ];
  }

  paper(stocks: Stock[]): Child {
    const { form } = this;
    const say = words.print;
    const papers = [
      { value: "", text: say.plainPaper },
      ...stocks.map(({ name, description }) => ({
        value: name,
        text: `${name} · ${description}`,
      })),
      { value: OWN_STOCK, text: say.ownStock },
    ];
    const pages = choices({ a4: "A4", a5: "A5", letter: "Letter" });
    const usual = [
      wide(form.menu("stock", papers)),
      this.onlyIf(
        () => !isNamedStock(),
        form.menuOrOwn("page", pages, say.ownPage),
        form.text("size", "", say.hints.size),
      ),
      this.onlyIf(
        () => values.stock === OWN_STOCK,
        form.text("grid", "3x7"),
        form.text("pitch", "", say.hints.pitch),
        form.text("origin", "", say.hints.origin),
      ),
    ];
    const rare = [
      form.number("start_at", "1", say.hints.start_at),
      form.text("offset", "0,0mm", say.hints.offset),
      this.onlyIf(() => !isNamedStock(), form.tick("round")),
      form.tick("outline"),
      form.tick("stack"),
    ];
    const { start_at, offset, round, outline, stack } = values;
    const isInUse = Boolean(start_at || offset || round || outline || stack);
    return [grid(usual), moreSettings(isInUse, grid(rare))];
  }

  look(): HTMLElement {
    const { form } = this;
    const mark = form.menu("mark", choices(words.print.marks));
    return grid([
      this.onlyIf(() => !isDeck(), mark, form.text("title")),
      form.number("copies", "1"),
      this.font(),
      this.onlyIf(
        () => values.font !== undefined,
        form.text("font_name", "", words.print.hints.font_name),
      ),
    ]);
  }

  private font(): HTMLElement {
    const say = words.print;
    const current = h("span.file-name");
    const show = () => fill(current, values.font?.name ?? "DejaVu Sans Bold");
    const use = (font: File | undefined) => {
      values.font = font;
      show();
      this.changed();
      chooser.button.focus();
    };
    const chooser = fileButton(say.chooseFont, use);
    const remove = this.onlyIf(
      () => values.font !== undefined,
      button(say.removeFont, () => use(undefined)),
    );
    show();
    return h(
      "fieldset.field.wide",
      {},
      h("legend", {}, words.settings.font),
      h("div.buttons", {}, chooser.input, chooser.button, remove, current),
      this.form.described("font", chooser.button, say.hints.font),
    );
  }
}

function grid(fields: Child): HTMLElement {
  return h("div.fields", {}, fields);
}

function wide(field: HTMLElement): HTMLElement {
  field.classList.add("wide");
  return field;
}
