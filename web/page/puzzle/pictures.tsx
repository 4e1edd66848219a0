// The still pictures: the two mappings, and the count.

import type { Outlines, Story } from "../jobs";
import { shortened } from "../text";
import { words } from "../words";
import { CardShape, row, Tile } from "./glyphs";

const GLYPHS_SHOWN = 48;

interface PictureProps {
  story: Story;
  outlines: Outlines;
}

export function NumberMapping({ story, outlines }: PictureProps) {
  const say = words.puzzle.numberMapping;
  const mapping = ({ glyph, turned }: Story["mappings"][number]) => (
    <li key={glyph}>
      <Tile label={glyph} side="a" outlines={outlines} />
      <span class="down" role="img" aria-label={say.becomes}>
        ↓
      </span>
      <Tile label={turned} side="b" outlines={outlines} />
    </li>
  );
  const more = ({ length }: unknown[]) =>
    length > GLYPHS_SHOWN && <span class="hint">{words.more(length - GLYPHS_SHOWN)}</span>;
  const lost = story.unreadable_glyphs;
  return (
    <>
      <ul class="mappings">{story.mappings.slice(0, GLYPHS_SHOWN).map(mapping)}</ul>
      {more(story.mappings)}
      {lost.length > 0 && (
        <p class="lost-glyphs">
          <span>{say.lost}</span>
          {lost.slice(0, GLYPHS_SHOWN).map((glyph) => (
            <Tile key={glyph} label={glyph} side="lost" outlines={outlines} />
          ))}
          {more(lost)}
        </p>
      )}
    </>
  );
}

export function PositionMapping({ story: { example }, outlines }: PictureProps) {
  const SIDE_B_Y = 220;
  const HALF_CARD = 60;
  const NAME_ROOM = 150;
  const say = words.puzzle.positionMapping;
  if (!example) return <p class="caption">{say.none}</p>;

  const a = row(shortened(example.a, 7), outlines);
  const b = row(shortened(example.b, 7), outlines);
  const arrow = (from: number, i: number) => {
    const to = b.middles.at(-1 - i);
    return (
      <path
        key={i}
        class="arrow"
        d={`M${from} 68C${from} 108 ${to} 104 ${to} 142V152m-7-9 7 9 7-9`}
      />
    );
  };
  const half = Math.max(a.width, b.width) / 2;
  const name = (text: string, y: number) => (
    <text class="name" x={-half - 42} y={y}>
      {text}
    </text>
  );
  const reach = half + NAME_ROOM;
  const viewBox = `${-reach} ${-HALF_CARD} ${2 * reach} ${SIDE_B_Y + 2 * HALF_CARD}`;
  return (
    <>
      <svg class="positions" viewBox={viewBox} aria-hidden="true">
        {name(words.puzzle.sides.a, 0)}
        <CardShape {...a} side="a" />
        {a.middles.map(arrow)}
        {name(words.puzzle.sides.b, SIDE_B_Y)}
        <CardShape {...b} side="b" y={SIDE_B_Y} />
      </svg>
      <p class="caption">{say.reads(shortened(example.a), shortened(example.b))}</p>
    </>
  );
}

export function Why({ story }: { story: Story }) {
  const say = words.puzzle.why;
  const { within, same, paired, products } = story.why;
  const line = (kind: string, sign: string, figure: string, meaning: string, product?: string) => (
    <tr class={kind}>
      <td class="sign">{sign}</td>
      <td class="figure">{shortened(figure)}</td>
      <td>
        {meaning}
        {product && <span class="product">{product}</span>}
      </td>
    </tr>
  );
  return (
    <>
      <Shares story={story} />
      <div class="workings">
        <table class="working">
          {line("given", "", within, say.within(within), products?.within)}
          {line("given", "−", same, say.same, products?.same)}
          {line("result", "=", paired, say.paired)}
          {line("given", "÷", "2", say.two)}
          {line("result", "=", story.pairs, say.pairs(story.pairs))}
        </table>
        <div>
          <table class="working">
            {line("given", "", story.labels, say.labels(story.labels))}
            {line("given", "−", story.pairs, say.saved(story.pairs))}
            {line("result final", "=", story.cards, say.cards(story.cards))}
          </table>
          {products && <p class="caption">{say.products(products.positions, products.glyphs)}</p>}
        </div>
      </div>
    </>
  );
}

/** The bag as a bar, of which the cards cover all but the B sides. */
function Shares({ story }: { story: Story }) {
  const say = words.puzzle.why;
  const labels = BigInt(story.labels);
  if (labels === 0n) return null;
  const sized = (count: string) => ({
    width: `${Number((BigInt(count) * 10_000n) / labels) / 100}%`,
  });
  const parts = [
    { kind: "alone", count: String(labels - BigInt(story.why.paired)), text: say.alone },
    { kind: "a", count: story.pairs, text: say.onSideA },
    { kind: "b", count: story.pairs, text: say.onSideB },
  ];
  return (
    <>
      <div class="shares" aria-hidden="true">
        <div class="brace" style={sized(story.cards)}>
          <span>{words.cards(shortened(story.cards))}</span>
        </div>
        <div class="bar">
          {parts.map(({ kind, count }) => (
            <span key={kind} class={kind} style={sized(count)} />
          ))}
        </div>
      </div>
      <ul class="key">
        {parts.map(({ kind, count, text }) => (
          <li key={kind}>
            <span class={`dot ${kind}`} />
            <b>{shortened(count)}</b>
            {text}
          </li>
        ))}
      </ul>
    </>
  );
}
