// The still pictures: the two mappings, and the count.

import { type Child, h, shortened, svg } from "../dom";
import type { Outlines, Story } from "../jobs";
import { words } from "../words";
import { cardShape, row, tile } from "./glyphs";

const GLYPHS_SHOWN = 48;

export function numberMapping(story: Story, outlines: Outlines): Child {
  const say = words.puzzle.numberMapping;
  const mapping = ({ glyph, turned }: Story["mappings"][number]) => {
    const arrow = h("span.down", { role: "img", "aria-label": say.becomes }, "↓");
    return h("li", {}, tile(glyph, "a", outlines), arrow, tile(turned, "b", outlines));
  };
  const more = ({ length }: unknown[]) =>
    length > GLYPHS_SHOWN && h("span.hint", {}, words.more(length - GLYPHS_SHOWN));
  const lost = story.unreadable_glyphs;
  const lostCards = lost.slice(0, GLYPHS_SHOWN).map((glyph) => tile(glyph, "lost", outlines));
  return [
    h("ul.mappings", {}, story.mappings.slice(0, GLYPHS_SHOWN).map(mapping)),
    more(story.mappings),
    lost.length > 0 && h("p.lost-glyphs", {}, h("span", {}, say.lost), lostCards, more(lost)),
  ];
}

export function positionMapping({ example }: Story, outlines: Outlines): Child {
  const SIDE_B_Y = 220;
  const HALF_CARD = 60;
  const NAME_ROOM = 150;
  const say = words.puzzle.positionMapping;
  if (!example) return h("p.caption", {}, say.none);

  const a = row(shortened(example.a, 7), outlines);
  const b = row(shortened(example.b, 7), outlines);
  const arrow = (from: number, i: number) => {
    const to = b.middles.at(-1 - i);
    const d = `M${from} 68C${from} 108 ${to} 104 ${to} 142V152m-7-9 7 9 7-9`;
    return svg("path", { class: "arrow", d });
  };
  const half = Math.max(a.width, b.width) / 2;
  const name = (text: string, y: number) => svg("text", { class: "name", x: -half - 42, y }, text);
  const reach = half + NAME_ROOM;
  const viewBox = `${-reach} ${-HALF_CARD} ${2 * reach} ${SIDE_B_Y + 2 * HALF_CARD}`;
  return [
    svg(
      "svg",
      { class: "positions", viewBox, "aria-hidden": "true" },
      [name(words.puzzle.sides.a, 0), cardShape(a, "a")],
      a.middles.map(arrow),
      [name(words.puzzle.sides.b, SIDE_B_Y), cardShape(b, "b", SIDE_B_Y)],
    ),
    h("p.caption", {}, say.reads(shortened(example.a), shortened(example.b))),
  ];
}

export function why(story: Story): Child {
  const say = words.puzzle.why;
  const { within, same, paired, products } = story.why;
  const line = (kind: string, sign: string, figure: string, meaning: string, product?: string) =>
    h(
      `tr.${kind}`,
      {},
      h("td.sign", {}, sign),
      h("td.figure", {}, shortened(figure)),
      h("td", {}, meaning, product && h("span.product", {}, product)),
    );
  const pairs = h(
    "table.working",
    {},
    line("given", "", within, say.within, products?.within),
    line("given", "−", same, say.same, products?.same),
    line("result", "=", paired, say.paired),
    line("given", "÷", "2", say.two),
    line("result", "=", story.pairs, say.pairs),
  );
  const cards = h(
    "table.working",
    {},
    line("given", "", story.labels, say.labels),
    line("given", "−", story.pairs, say.saved),
    line("result.final", "=", story.cards, say.cards),
  );
  const reason = products && h("p.caption", {}, say.products(products.positions, products.glyphs));
  return [shares(story), h("div.workings", {}, pairs, h("div", {}, cards, reason))];
}

/** The bag as a bar, of which the cards cover all but the B sides. */
function shares(story: Story): Child {
  const say = words.puzzle.why;
  const labels = BigInt(story.labels);
  if (labels === 0n) return null;
  const alone = String(labels - BigInt(story.why.paired));
  const sized = (element: HTMLElement, count: string) => {
    element.style.width = `${Number((BigInt(count) * 10_000n) / labels) / 100}%`;
    return element;
  };
  const parts = [
    { kind: "alone", count: alone, text: say.alone },
    { kind: "a", count: story.pairs, text: say.onSideA },
    { kind: "b", count: story.pairs, text: say.onSideB },
  ];
  const brace = h("div.brace", {}, h("span", {}, words.cards(shortened(story.cards))));
  const bar = parts.map(({ kind, count }) => sized(h(`span.${kind}`), count));
  const key = parts.map(({ kind, count, text }) =>
    h("li", {}, h(`span.dot.${kind}`), h("b", {}, shortened(count)), text),
  );
  return [
    h("div.shares", { "aria-hidden": "true" }, sized(brace, story.cards), h("div.bar", {}, bar)),
    h("ul.key", {}, key),
  ];
}
