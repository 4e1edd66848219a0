// The bag, a dot for each label, as one card after another empties it.

import { button, fill, h, prefersStillness, shortened } from "../dom";
import type { Draw, Emptying, Story } from "../jobs";
import { words } from "../words";
import { smallCard } from "./glyphs";

/** The dots fill this width. The margin around them leaves room for a ring. */
const GRID_PIXELS = 1000;
const MARGIN = 32;
const SMALLEST_RING = 18;
/** The dots lie on a card's colour, which is the same in light and dark. */
const COLOURS = { waiting: "#79849b", alone: "#2e3648", a: "#ffbf47", b: "#6fdcea", ring: "#fff" };
/** Play starts slowly enough to follow, and each second is this much faster than the last. */
const SPEED_UP = 1.6;
const FIRST_CARDS_A_SECOND = 2;

export class Bag {
  readonly element: HTMLElement;
  private readonly canvas = h("canvas", { width: GRID_PIXELS + 2 * MARGIN, role: "img" });
  private readonly slider = h("input", { type: "range", min: 0 });
  private readonly drawn = h("div.drawn");
  private readonly playButton = button("", () => this.toggle(), "primary");
  private readonly columns: number;
  private frame: number | undefined;

  constructor(
    private readonly story: Story,
    private readonly emptying: Emptying,
  ) {
    const say = words.puzzle.bag;
    const { draws, in_view } = emptying;
    // Rows of tens show the pattern in the digits.
    this.columns = Math.max(10, 10 * Math.ceil(Math.sqrt(in_view) / 10));
    this.canvas.height =
      2 * MARGIN + (GRID_PIXELS / this.columns) * Math.ceil(in_view / this.columns);
    const isWhole = String(in_view) === story.labels;
    this.canvas.ariaLabel = isWhole ? say.whole : say.part(in_view);
    this.slider.max = String(draws.length);
    this.slider.ariaLabel = say.slider;
    this.slider.addEventListener("input", () => this.stopAt(this.slider.valueAsNumber));

    const step = (text: string, by: number) =>
      button(text, () => this.stopAt(this.slider.valueAsNumber + by));
    const key = (["waiting", "alone", "a", "b"] as const).map((kind) =>
      h("li", {}, h(`span.dot.${kind}`), say.key[kind]),
    );
    const buttons = h("div.buttons", {}, this.playButton, step(say.back, -1), step(say.next, 1));
    const figure = h("figure", {}, this.canvas, h("figcaption", {}, this.canvas.ariaLabel));
    const controls = h("div.controls", {}, this.drawn, this.slider, buttons, h("ul.key", {}, key));
    this.element = h("div.bag", {}, figure, controls);
    this.stopAt(
      1 +
        Math.max(
          0,
          draws.findIndex(({ b }) => b),
        ),
    );
    if (!prefersStillness()) this.playOnceSeen();
  }

  private playOnceSeen(): void {
    const seen = (entries: IntersectionObserverEntry[]) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      this.toggle();
    };
    const watcher = new IntersectionObserver(seen, { threshold: 0.9 });
    watcher.observe(this.canvas);
    // One who reaches for the controls wants no help.
    this.element.addEventListener("focusin", () => watcher.disconnect());
  }

  private toggle(): void {
    const last = this.emptying.draws.length;
    if (this.frame !== undefined) {
      this.stopAt(this.slider.valueAsNumber);
      return;
    }
    const first = this.slider.valueAsNumber % last;
    const start = performance.now();
    const advance = () => {
      const seconds = (performance.now() - start) / 1000;
      const cards = (FIRST_CARDS_A_SECOND * (SPEED_UP ** seconds - 1)) / Math.log(SPEED_UP);
      const card = first + Math.floor(cards);
      if (card >= last || !this.element.isConnected) return this.stopAt(last);
      if (card !== this.slider.valueAsNumber) this.show(card);
      this.frame = requestAnimationFrame(advance);
    };
    fill(this.playButton, words.puzzle.bag.pause);
    advance();
  }

  private stopAt(card: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    fill(this.playButton, words.puzzle.bag.play);
    this.show(Math.max(0, Math.min(card, this.emptying.draws.length)));
  }

  private show(card: number): void {
    const say = words.puzzle.bag;
    const { draws, outlines } = this.emptying;
    const draw = draws[card - 1];
    const left = shortened(draw?.left ?? this.story.labels);
    const told = draw ? takes(draw) : say.full;
    const tally = (figure: string, name: string) => h("p", {}, h("b", {}, figure), name);
    const sides = draw && [
      smallCard(draw.a.label, "a", outlines),
      draw.b && [h("span", { "aria-hidden": "true" }, "↻"), smallCard(draw.b.label, "b", outlines)],
    ];
    fill(
      this.drawn,
      h("div.tallies", {}, tally(String(card), say.made(card)), tally(left, say.left(left))),
      h("div.sides", {}, sides),
      h("p.caption", {}, told),
    );
    this.slider.valueAsNumber = card;
    this.slider.ariaValueText = `${card} ${say.made(card)}, ${left} ${say.left(left)}. ${told}`;
    this.paint(draws.slice(0, card));
  }

  private paint(draws: Draw[]): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const colours = new Array<string>(this.emptying.in_view).fill(COLOURS.waiting);
    for (const { a, b } of draws) {
      if (a.place !== null) colours[a.place] = b ? COLOURS.a : COLOURS.alone;
      if (b && b.place !== null) colours[b.place] = COLOURS.b;
    }
    const pitch = GRID_PIXELS / this.columns;
    const trace = (place: number, radius: number) => {
      const x = MARGIN + pitch * ((place % this.columns) + 0.5);
      const y = MARGIN + pitch * (Math.floor(place / this.columns) + 0.5);
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
    };
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    colours.forEach((colour, place) => {
      context.fillStyle = colour;
      trace(place, 0.38 * pitch);
      context.fill();
    });
    // A ring picks out what the newest card took.
    Object.assign(context, { strokeStyle: COLOURS.ring, lineWidth: 4 });
    for (const taken of [draws.at(-1)?.a, draws.at(-1)?.b]) {
      if (typeof taken?.place !== "number") continue;
      trace(taken.place, Math.max(0.46 * pitch, SMALLEST_RING));
      context.stroke();
    }
  }
}

function takes({ a, b }: Draw): string {
  const say = words.puzzle.bag;
  return b
    ? say.takesTwo(shortened(a.label), shortened(b.label))
    : say.takesOne(shortened(a.label));
}
