// The card that turns, and the box in which its label is typed.

import { afterPause, newId, textBox } from "../controls";
import { button, fill, h, prefersStillness, shortened, svg } from "../dom";
import type { Card } from "../jobs";
import { words } from "../words";
import { row } from "./glyphs";

/** Long enough to read side A before the card turns by itself. */
const FIRST_LOOK_MS = 1100;
const MOST_GLYPHS = 13;
const MAX_LABEL_LEN = 1000;

export class TurningCard {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  private readonly face = svg("svg");
  private readonly card: HTMLElement;
  private readonly verdict = h("p.verdict", { "aria-live": "polite" });
  private halfTurns = 0;
  private timer: number | undefined;

  constructor(label: string, typed: () => void) {
    this.input = Object.assign(textBox(label), { id: newId(), maxLength: MAX_LABEL_LEN });
    this.input.addEventListener("input", afterPause(this.input, typed));
    this.input.addEventListener("keydown", ({ key }) => key === "Enter" && this.turn());
    const corner = (side: "a" | "b") => h(`span.corner.${side}`, {}, words.puzzle.sides[side]);
    this.card = h("div.card", { click: () => this.turn() }, corner("a"), this.face, corner("b"));
    const turn = button(["↻ ", words.puzzle.turn], () => this.turn(), "primary");
    const caption = h("label", { for: this.input.id }, words.puzzle.type);
    this.element = h(
      "div.turner",
      {},
      h("div.turntable", { "aria-hidden": "true" }, this.card),
      h("div.typing", {}, caption, this.input, turn),
      this.verdict,
    );
  }

  show(card: Card | undefined): void {
    clearTimeout(this.timer);
    this.lay();
    fill(this.face);
    fill(this.verdict, card?.label && verdict(card));
    if (!card?.label) return;

    const shown = shortened(card.label, MOST_GLYPHS);
    const { glyphs, width } = row(shown, card.outlines);
    const lost = [...card.label].filter((_, i) => card.turned_glyphs[i] === null);
    [...shown].forEach((glyph, i) => {
      glyphs[i]?.classList.toggle("lost", lost.includes(glyph));
    });
    this.face.setAttribute("viewBox", `${-width / 2} -50 ${width} 100`);
    fill(this.face, glyphs);
    if (!prefersStillness()) this.timer = setTimeout(() => this.turn(), FIRST_LOOK_MS);
  }

  /** Puts side A up at once. */
  private lay(): void {
    this.card.classList.add("still");
    this.setHalfTurns(0);
    // Asking for the layout applies that before the transition returns.
    this.card.getBoundingClientRect();
    this.card.classList.remove("still");
  }

  private turn(): void {
    clearTimeout(this.timer);
    this.setHalfTurns(this.halfTurns + 1);
  }

  private setHalfTurns(halfTurns: number): void {
    this.halfTurns = halfTurns;
    this.card.style.rotate = `${halfTurns / 2}turn`;
    this.card.classList.toggle("turned", halfTurns % 2 === 1);
  }
}

function verdict(card: Card): string {
  const label = shortened(card.label);
  const { verdicts } = words.puzzle;
  if (card.turned === null) return verdicts.unreadable(label);
  return verdicts[card.class ?? "outside"](label, shortened(card.turned));
}
