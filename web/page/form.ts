// Fields, each named after a job's setting and bound to its value.

import { afterPause, type Choice, choices, menu, newId, textBox } from "./controls";
import { type Child, fill, h } from "./dom";
import type { Outcome } from "./lane";
import { Notes } from "./notes";
import { words } from "./words";

type Setting = keyof typeof words.settings;

/** The choice in a menu that opens a box to type in. */
export interface Own {
  text: string;
  example: string;
  hint: string;
}

export class Form<Values> {
  readonly notes: Notes;
  private readonly typed: () => void;
  private readonly numbers = new Map<Setting, HTMLInputElement>();

  constructor(
    private readonly values: Values,
    private readonly changed: () => void,
  ) {
    this.notes = new Notes(changed);
    this.typed = afterPause(this.notes.others, changed);
  }

  text(setting: Setting & keyof Values, placeholder = "", hint?: string): HTMLElement {
    return this.field(setting, this.textBox(setting, placeholder), hint);
  }

  number(setting: Setting & keyof Values, placeholder = "", hint?: string): HTMLElement {
    const input = this.textBox(setting, placeholder);
    input.inputMode = "numeric";
    this.numbers.set(setting, input);
    return this.field(setting, input, hint);
  }

  /** An error in place of a job's outcome, if the field for a number holds something else. */
  refusal(): Outcome<never> | undefined {
    const isWrong = (input: HTMLInputElement) =>
      input.isConnected && !/^\d{0,9}$/.test(input.value.trim());
    const wrong = [...this.numbers].find(([, input]) => isWrong(input));
    const pieces = [{ text: words.notANumber }];
    return wrong && { notes: [{ level: "error", setting: wrong[0], pieces }] };
  }

  menu(setting: Setting & keyof Values, options: Choice[], hint?: string): HTMLElement {
    const select = menu(options, this.values[setting] as string);
    select.addEventListener("change", () => this.set(setting, select.value, this.changed));
    return this.field(setting, select, hint);
  }

  /** Any number of choices, in order: a menu for each, and always one more. */
  menus(setting: Setting & keyof Values, options: Choice[], hint?: string): HTMLElement {
    const menus = h("div.menus");
    const add = (chosen: string) => {
      const number = menus.children.length + 1;
      const select = menu([{ value: "", text: "" }, ...options], chosen);
      const nameBlank = () => {
        const isSpare = number > 1 && !select.value;
        select.options[0]?.replaceChildren(isSpare ? words.another : words.none);
      };
      nameBlank();
      select.ariaLabel = `${words.settings[setting]} ${number}`;
      select.addEventListener("change", () => {
        nameBlank();
        if (select.value && select === menus.lastChild) add("");
        const all = [...menus.querySelectorAll("select")].map(({ value }) => value);
        this.set(setting, [...new Set(all.filter(Boolean))], this.changed);
      });
      menus.append(select);
    };
    [...(this.values[setting] as string[]), ""].forEach(add);
    const group = h("fieldset.field");
    const legend = h("legend", {}, words.settings[setting]);
    fill(group, legend, menus, this.described(setting, group, hint));
    return group;
  }

  menuOrOwn(
    setting: Setting & keyof Values,
    options: Choice[],
    own: Own,
    hint?: string,
  ): HTMLElement {
    const value = this.values[setting] as string;
    const isListed = options.some((option) => option.value === value);
    const select = menu([...options, { value: "own", text: own.text }], isListed ? value : "own");
    const input = textBox(isListed ? own.example : value);
    input.ariaLabel = own.text;
    const box = h("div.own", { hidden: isListed }, input, h("p.hint", {}, own.hint));
    const read = (then: () => void) => () => {
      box.hidden = select.value !== "own";
      this.set(setting, box.hidden ? select.value : input.value.trim(), then);
    };
    select.addEventListener("change", read(this.changed));
    input.addEventListener("input", read(this.typed));
    const field = this.field(setting, select, hint);
    select.after(box);
    return field;
  }

  glyphs(setting: "glyphs" & keyof Values): HTMLElement {
    return this.menuOrOwn(setting, choices(words.presets), words.ownGlyphs, words.hints.glyphs);
  }

  tick(setting: Setting & keyof Values, hint?: string): HTMLElement {
    const box = h("input", { type: "checkbox", checked: this.values[setting] === true });
    box.addEventListener("change", () => this.set(setting, box.checked, this.changed));
    const label = h("label.tick", {}, box, words.settings[setting]);
    return h("div.field.wide", {}, label, this.described(setting, box, hint));
  }

  /** The hint for a control, and the place for its notes. */
  described(setting: Setting, control: HTMLElement, hint?: string): HTMLElement {
    const notes = this.notes.placeFor(setting, control);
    const description = h("div", { id: newId() }, hint && h("p.hint", {}, hint), notes);
    control.setAttribute("aria-describedby", description.id);
    return description;
  }

  private field(setting: Setting, control: HTMLElement, hint?: string): HTMLElement {
    control.id = newId();
    const label = h("label", { for: control.id }, words.settings[setting]);
    return h("div.field", {}, label, control, this.described(setting, control, hint));
  }

  private textBox(setting: keyof Values, placeholder: string): HTMLInputElement {
    const input = textBox(this.values[setting] as string, placeholder);
    input.addEventListener("input", () => this.set(setting, input.value.trim(), this.typed));
    return input;
  }

  private set(setting: keyof Values, value: unknown, then: () => void): void {
    this.values[setting] = value as Values[keyof Values];
    then();
  }
}

/** Settings that few need. They start in view if one of them is in use. */
export function moreSettings(isInUse: boolean, fields: Child): HTMLElement {
  return h("details.more", { open: isInUse }, h("summary", {}, words.moreSettings), fields);
}
