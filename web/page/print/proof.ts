// One page as it will be printed, and the way to the others.

import { button, type Child, fill, h } from "../dom";
import type { Proof } from "../jobs";
import { words } from "../words";

export class ProofView {
  readonly element: HTMLElement;
  /** The page to show, from 0. */
  page = 0;
  private pages = 0;
  private readonly summary = h("h2", { "aria-live": "polite" });
  private readonly image = h("img");
  private readonly desk = h("div.desk");
  private readonly position = h("span");
  private readonly pager: HTMLElement;

  constructor(downloads: Child, turned: () => void) {
    const say = words.print;
    const step = (sign: string, name: string, by: number) => {
      const turn = () => {
        this.page = (this.page + by + this.pages) % this.pages;
        turned();
      };
      return Object.assign(button(sign, turn), { ariaLabel: name });
    };
    this.pager = h(
      "div.pager",
      { hidden: true },
      step("‹", say.previous, -1),
      this.position,
      step("›", say.next, 1),
    );
    this.element = h(
      "section.panel.proof",
      {},
      h("div.heading", {}, this.summary, this.pager),
      this.desk,
      h("div.buttons", {}, downloads),
      h("p.hint", {}, say.actualSize),
    );
  }

  show(proof: Proof): void {
    const say = words.print;
    this.page = proof.page;
    this.pages = proof.pages;
    URL.revokeObjectURL(this.image.src);
    // As an image, the drawing can neither run anything nor touch the page.
    this.image.src = URL.createObjectURL(new Blob([proof.svg], { type: "image/svg+xml" }));
    this.image.alt = say.pageOf(proof.page + 1, proof.pages);
    this.pager.hidden = proof.pages < 2;
    fill(this.position, `${proof.page + 1} / ${proof.pages}`);
    fill(this.summary, say.summary(proof.labels, proof.pages, proof.is_deck));
    fill(this.desk, this.image);
  }

  showNothing(explanation: Child): void {
    this.pager.hidden = true;
    fill(this.summary, words.print.nothing);
    fill(this.desk, explanation);
  }
}
