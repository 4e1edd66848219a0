// A job's errors and warnings, each beside the field that it concerns.

import { button, type Child, fill, h } from "./dom";
import type { Note } from "./jobs";
import type { Outcome } from "./lane";
import { words } from "./words";

/** Settings that share another's field. */
const SHARED: Record<string, string> = { labels: "files", all_worksheets: "worksheet" };

/** Values that the name of a field implies: a tick, or one that the user is to choose. */
const UNSAID = ["", "true", "N", "NAME", "FILE"];

export class Notes {
  /** Where a note goes that concerns no field in view. */
  readonly others = h("div.notes", { "aria-live": "polite" });
  private readonly places = new Map<string, { control: HTMLElement; notes: HTMLElement }>();

  constructor(private readonly tryAgain: () => void) {}

  /** Makes the place for the notes on a setting. */
  placeFor(setting: string, control: HTMLElement): HTMLElement {
    const notes = h("div.notes", { "aria-live": "polite" });
    this.places.set(setting, { control, notes });
    return notes;
  }

  /** Shows what these jobs had to say, in place of all that was shown. */
  show(...outcomes: Outcome[]): void {
    const failure = outcomes.find((outcome) => outcome.failure)?.failure;
    const again = failure === "cancelled" && button(words.again, this.tryAgain);
    fill(this.others, failure && h("p.note.error.failure", {}, words.failures[failure], again));
    for (const { control, notes } of this.places.values()) {
      fill(notes);
      control.ariaInvalid = null;
    }
    // Two jobs that read one file say the same of it.
    const all = outcomes.flatMap((outcome) => outcome.notes ?? []);
    for (const note of new Map(all.map((note) => [JSON.stringify(note), note])).values()) {
      this.add(note);
    }
  }

  private add(note: Note): void {
    const setting = note.setting ?? "";
    const place = this.places.get(SHARED[setting] ?? setting);
    if (!place?.notes.isConnected || place.notes.closest("section [hidden]")) {
      this.others.append(noteElement(note));
      return;
    }
    place.notes.append(noteElement(note));
    place.notes.closest("details")?.setAttribute("open", "");
    if (note.level === "error") place.control.ariaInvalid = "true";
  }
}

/** Takes the eye and the keyboard to a failure within `part`, or else an error, or else a warning. */
export function showGravestNote(part: HTMLElement): void {
  const first = (selector: string) => part.querySelector<HTMLElement>(selector);
  const note = first(".note.failure") ?? first(".note.error") ?? first(".note");
  note?.setAttribute("tabindex", "-1");
  note?.focus();
}

export function toNotes(part: HTMLElement): HTMLElement {
  return button(words.showNote, () => showGravestNote(part));
}

/** A note, with each setting in it called by the name of its field. */
function noteElement({ level, pieces }: Note): HTMLElement {
  const names: Record<string, string> = words.settings;
  const piece = (piece: Note["pieces"][number]): Child => {
    if ("text" in piece) return piece.text;
    if ("job" in piece) return h("b", {}, words.parts.check);
    const [setting, text] = piece.setting;
    const value = text !== null && !UNSAID.includes(text) && [" ", h("code", {}, text)];
    return [h("b", {}, names[setting] ?? setting.replaceAll("_", " ")), value];
  };
  return h(`p.note.${level}`, {}, h("span.unseen", {}, words.levels[level]), pieces.map(piece));
}
