// Labels drawn as the jobs outline them. Lengths are in hundredths of an em.

import type { Outlines } from "../jobs";
import { shortened } from "../text";

export type Side = "a" | "b" | "lost";

/** The room for a glyph that the built-in font lacks, which is left to the browser's fonts. */
const SQUARE = 100;
const CARD_HEIGHT = 120;
const CARD_ENDS = 40;
/** All cards for one glyph are of one size, so a wide letter is drawn smaller. */
const TILE_WIDTH = 60;
const WIDEST_ON_TILE = 90;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A label's glyphs, centred on the origin, with the middle of each. Those that are `lost` are marked so. */
export function row(label: string, outlines: Outlines, lost: string[] = []) {
  const advanceOf = (glyph: string) => outlines[glyph]?.advance ?? SQUARE;
  const width = [...label].reduce((sum, glyph) => sum + advanceOf(glyph), 0);
  const middles: number[] = [];
  let pen = -width / 2;
  const glyphs = [...label].map((glyph, i) => {
    const [start, path] = [pen, outlines[glyph]?.path];
    const kind = lost.includes(glyph) ? "lost" : "";
    pen += advanceOf(glyph);
    middles.push((start + pen) / 2);
    return path === undefined ? (
      <text key={i} x={middles[i]} class={`glyph ${kind}`}>
        {glyph}
      </text>
    ) : (
      <path key={i} d={path} transform={`translate(${start})`} class={kind} />
    );
  });
  return { glyphs, middles, width };
}

type Row = Pick<ReturnType<typeof row>, "glyphs" | "width">;

/** A card around a row, centred `y` below the origin. */
export function CardShape({ glyphs, width, side, y = 0 }: Row & { side: Side; y?: number }) {
  const whole = width + CARD_ENDS;
  return (
    <g class={`side ${side}`} transform={`translate(0 ${y})`}>
      <rect x={-whole / 2} y={-CARD_HEIGHT / 2} width={whole} height={CARD_HEIGHT} rx={15} />
      {glyphs}
    </g>
  );
}

interface CardProps {
  label: string;
  side: Side;
  outlines: Outlines;
}

export function SmallCard({ label, side, outlines }: CardProps) {
  return <Framed {...row(shortened(label, 7), outlines)} side={side} name={shortened(label)} />;
}

export function Tile({ label, side, outlines }: CardProps) {
  const { glyphs, width } = row(label, outlines);
  const fitted = (
    <g key="fitted" transform={`scale(${Math.min(1, WIDEST_ON_TILE / width)})`}>
      {glyphs}
    </g>
  );
  return <Framed glyphs={[fitted]} width={TILE_WIDTH} side={side} name={label} />;
}

function Framed({ name, ...card }: Row & { side: Side; name: string }) {
  const width = card.width + CARD_ENDS;
  const viewBox = `${-width / 2} ${-CARD_HEIGHT / 2} ${width} ${CARD_HEIGHT}`;
  return (
    <svg class="small-card" viewBox={viewBox} role="img" aria-label={name}>
      <CardShape {...card} />
    </svg>
  );
}
