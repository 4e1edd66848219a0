// The bag, a dot for each label, as one card after another empties it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draw, Emptying, Story } from "../jobs";
import { Button } from "../notes";
import { shortened } from "../text";
import { words } from "../words";
import { prefersStillness, SmallCard } from "./glyphs";

/** The dots fill this width. The margin around them leaves room for a ring. */
const GRID_PIXELS = 1000;
const MARGIN = 32;
const SMALLEST_RING = 18;
/** The dots lie on a card's colour, which is the same in light and dark. */
const COLOURS = { waiting: "#79849b", alone: "#2e3648", a: "#ffbf47", b: "#6fdcea", ring: "#fff" };
/** Play starts slowly enough to follow, and each second is this much faster than the last. */
const SPEED_UP = 1.6;
const FIRST_CARDS_A_SECOND = 2;
/** The share of the dots that must be in sight for play to start. */
const IN_SIGHT = 0.9;

/** How many cards are made, and the ways to change that. It plays by itself while `canvas` is seen. */
function usePlayer(draws: Draw[], canvas: { current: HTMLCanvasElement | null }) {
  const last = draws.length;
  const [card, setCard] = useState(
    () =>
      1 +
      Math.max(
        0,
        draws.findIndex(({ b }) => b),
      ),
  );
  // It waits while it is out of sight. One who reaches for the controls wants no help, and ends the wait.
  const [mode, setMode] = useState<"waits" | "plays" | "rests">(
    prefersStillness() ? "rests" : "waits",
  );
  useLayoutEffect(() => {
    if (mode === "rests" || !canvas.current) return;
    const seen = (entries: IntersectionObserverEntry[]) => {
      const share = entries.at(-1)?.intersectionRatio ?? 0;
      if (share >= IN_SIGHT) setMode("plays");
      else if (share === 0) setMode("waits");
    };
    const watcher = new IntersectionObserver(seen, { threshold: [0, IN_SIGHT] });
    watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, [mode]);
  useLayoutEffect(() => {
    if (mode !== "plays") return;
    const [first, start] = [card % last, performance.now()];
    let frame = requestAnimationFrame(function advance() {
      const seconds = (performance.now() - start) / 1000;
      const cards = (FIRST_CARDS_A_SECOND * (SPEED_UP ** seconds - 1)) / Math.log(SPEED_UP);
      setCard(Math.min(first + Math.floor(cards), last));
      if (first + cards >= last) setMode("rests");
      else frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [mode]);
  const stopAt = (card: number) => {
    setMode("rests");
    setCard(Math.max(0, Math.min(card, last)));
  };
  const toggle = () => setMode(mode === "plays" ? "rests" : "plays");
  return { card, isPlaying: mode === "plays", stopAt, toggle };
}

export function Bag({ story, emptying }: { story: Story; emptying: Emptying }) {
  const say = words.puzzle.bag;
  const { draws, in_view, outlines } = emptying;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { card, isPlaying, stopAt, toggle } = usePlayer(draws, canvas);
  // Rows of tens show the pattern in the digits.
  const columns = Math.max(10, 10 * Math.ceil(Math.sqrt(in_view) / 10));
  const height = 2 * MARGIN + (GRID_PIXELS / columns) * Math.ceil(in_view / columns);
  useLayoutEffect(() => {
    // Ten thousand dots take a while, and the answer above them should not wait.
    const timer = setTimeout(() => paint(canvas.current, in_view, columns, draws.slice(0, card)));
    return () => clearTimeout(timer);
  }, [card]);

  const draw = draws[card - 1];
  const left = shortened(draw?.left ?? story.labels);
  const told = draw ? takes(draw) : say.full;
  const name = String(in_view) === story.labels ? say.whole : say.part(in_view);
  return (
    <div class="bag">
      <figure>
        <canvas
          ref={canvas}
          width={GRID_PIXELS + 2 * MARGIN}
          height={height}
          role="img"
          aria-label={name}
        />
        <figcaption>{name}</figcaption>
      </figure>
      <div class="controls">
        <div class="drawn">
          <div class="tallies">
            <p>
              <b>{card}</b>
              {say.made(card)}
            </p>
            <p>
              <b>{left}</b>
              {say.left(left)}
            </p>
          </div>
          <div class="sides">
            {draw && <SmallCard label={draw.a.label} side="a" outlines={outlines} />}
            {draw?.b && <span aria-hidden="true">↻</span>}
            {draw?.b && <SmallCard label={draw.b.label} side="b" outlines={outlines} />}
          </div>
          <p class="caption">{told}</p>
        </div>
        <input
          type="range"
          min={0}
          max={draws.length}
          value={card}
          aria-label={say.slider}
          aria-valuetext={`${card} ${say.made(card)}, ${left} ${say.left(left)}. ${told}`}
          onInput={({ currentTarget }) => stopAt(currentTarget.valueAsNumber)}
        />
        <div class="buttons">
          <Button text={isPlaying ? say.pause : say.play} click={toggle} kind="primary" />
          <Button text={say.back} click={() => stopAt(card - 1)} />
          <Button text={say.next} click={() => stopAt(card + 1)} />
          <CardNumber goTo={stopAt} />
        </div>
        <ul class="key">
          {(["waiting", "alone", "a", "b"] as const).map((kind) => (
            <li key={kind}>
              <span class={`dot ${kind}`} />
              {say.key[kind]}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** The slider is too coarse to find one card among thousands. */
function CardNumber({ goTo }: { goTo: (card: number) => void }) {
  const go = (typed: string) => {
    const digits = typed.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^\d+$/.test(digits)) goTo(Number(digits));
  };
  return (
    <input
      type="text"
      inputMode="numeric"
      aria-label={words.puzzle.bag.goTo}
      placeholder={words.puzzle.bag.goTo}
      onInput={({ currentTarget }) => go(currentTarget.value)}
      onBlur={({ currentTarget }) => {
        currentTarget.value = "";
      }}
    />
  );
}

function paint(canvas: HTMLCanvasElement | null, labels: number, columns: number, draws: Draw[]) {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) return;
  const colours = new Array<string>(labels).fill(COLOURS.waiting);
  for (const { a, b } of draws) {
    if (a.place !== null) colours[a.place] = b ? COLOURS.a : COLOURS.alone;
    if (b && b.place !== null) colours[b.place] = COLOURS.b;
  }
  const pitch = GRID_PIXELS / columns;
  const trace = (place: number, radius: number) => {
    const x = MARGIN + pitch * ((place % columns) + 0.5);
    const y = MARGIN + pitch * (Math.floor(place / columns) + 0.5);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  context.clearRect(0, 0, canvas.width, canvas.height);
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

function takes({ a, b }: Draw): string {
  const say = words.puzzle.bag;
  return b
    ? say.takesTwo(shortened(a.label), shortened(b.label))
    : say.takesOne(shortened(a.label));
}
