// What the reports share: above all, that nothing incomplete looks like an all-clear.

import { type Child, h, shortened } from "../dom";
import type { Place } from "../jobs";
import { toNotes } from "../notes";
import { words } from "../words";

export interface Context {
  /** The part that holds the notes. */
  part: HTMLElement;
  hasWarnings: boolean;
  downloads: Child;
}

const PLACES_SHOWN = 4;

export function noResult(heading: string, part: HTMLElement): Child {
  return [h("h2", {}, heading), caution(words.check.noResult, part)];
}

/** What keeps a report from being the whole truth. */
export function caveat(doubtful: number, { part, hasWarnings }: Context): Child {
  if (doubtful > 0) return caution(words.check.doubtful(doubtful), part);
  return hasWarnings && caution(words.check.warned, part);
}

/** What a screen reader announces: each verdict, never without its caution. */
export function spokenVerdicts(part: HTMLElement): Child {
  const verdicts = [...part.querySelectorAll(".report h2, .caution p")];
  return verdicts.map(({ textContent }) => h("p", {}, textContent));
}

function caution(text: string, part: HTMLElement): HTMLElement {
  return h("div.caution", {}, h("p", {}, text), toNotes(part));
}

export function tag(label: string, side: "a" | "b"): HTMLElement {
  return h(`code.tag.${side}`, {}, shortened(label, 31));
}

export function groupOf(group: string | null): string | false {
  return group !== null && words.check.group(shortened(group, 41));
}

/** `lines 4, 9`, under the name of each worksheet. `count` is of all, where `places` are the first. */
export function lines(places: Place[], count = places.length): string {
  const shown = places.slice(0, PLACES_SHOWN);
  const worksheets = [...new Set(shown.map(({ worksheet }) => worksheet))];
  const inWorksheet = (name: string | undefined) => {
    const numbers = shown.filter(({ worksheet }) => worksheet === name).map(({ line }) => line);
    return (name === undefined ? "" : `${name}: `) + words.check.lines([...new Set(numbers)]);
  };
  const more = count > shown.length ? ` ${words.more(count - shown.length)}` : "";
  return worksheets.map(inWorksheet).join("; ") + more;
}
