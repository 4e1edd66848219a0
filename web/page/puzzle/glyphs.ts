// Labels drawn as the deck draws them, so that a turned card is exactly its other label.
// Lengths are in hundredths of an em.

import { shortened, svg } from "../dom";
import type { Outlines } from "../jobs";

export type Side = "a" | "b" | "lost";

/** The room for a glyph that the deck's font lacks, which is left to the browser's fonts. */
const SQUARE = 100;
const CARD_HEIGHT = 120;
const CARD_ENDS = 40;

export interface Row {
  glyphs: SVGElement[];
  /** The middle of each glyph, from the middle of the row. */
  middles: number[];
  width: number;
}

export function row(label: string, outlines: Outlines): Row {
  const advanceOf = (glyph: string) => outlines[glyph]?.advance ?? SQUARE;
  const width = [...label].reduce((sum, glyph) => sum + advanceOf(glyph), 0);
  const drawn: Row = { glyphs: [], middles: [], width };
  let pen = -width / 2;
  for (const glyph of label) {
    const middle = pen + advanceOf(glyph) / 2;
    const outline = outlines[glyph];
    drawn.glyphs.push(
      outline
        ? svg("path", { d: outline.path, transform: `translate(${pen})` })
        : svg("text", { x: middle, class: "glyph" }, glyph),
    );
    drawn.middles.push(middle);
    pen += advanceOf(glyph);
  }
  return drawn;
}

/** A card around a row, centred `y` below the origin. */
export function cardShape({ glyphs, width }: Row, side: Side, y = 0): SVGElement {
  const frame = { width: width + CARD_ENDS, height: CARD_HEIGHT, rx: 15 };
  return svg(
    "g",
    { class: `side ${side}`, transform: `translate(0 ${y})` },
    svg("rect", { x: -frame.width / 2, y: -CARD_HEIGHT / 2, ...frame }),
    glyphs,
  );
}

export function smallCard(label: string, side: Side, outlines: Outlines): SVGElement {
  return framed(row(shortened(label, 7), outlines), side, shortened(label));
}

/** A card for one glyph. All are of one size, so a wide letter is drawn smaller. */
export function tile(glyph: string, side: Side, outlines: Outlines): SVGElement {
  const WIDTH = 60;
  const WIDEST_GLYPH = 90;
  const { glyphs, width } = row(glyph, outlines);
  const fitted = svg("g", { transform: `scale(${Math.min(1, WIDEST_GLYPH / width)})` }, glyphs);
  return framed({ glyphs: [fitted], middles: [0], width: WIDTH }, side, glyph);
}

function framed(drawn: Row, side: Side, name: string): SVGElement {
  const width = drawn.width + CARD_ENDS;
  const viewBox = `${-width / 2} ${-CARD_HEIGHT / 2} ${width} ${CARD_HEIGHT}`;
  const attributes = { class: "small-card", viewBox, role: "img", "aria-label": name };
  return svg("svg", attributes, cardShape(drawn, side));
}
