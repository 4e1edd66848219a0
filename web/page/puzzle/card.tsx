// The card that turns, and the box in which its label is typed.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { AS_TYPED } from "../fields";
import type { Card } from "../jobs";
import { Button } from "../notes";
import { shortened } from "../text";
import { words } from "../words";
import { prefersStillness, row } from "./glyphs";

/** Long enough to read side A before the card turns by itself. */
const FIRST_LOOK_MS = 1100;
const MOST_GLYPHS = 13;
const MAX_LABEL_LEN = 1000;

interface CardProps {
  card?: Card;
  /** Whether the card's class is of the set in view. */
  hasSet: boolean;
  label: string;
  change: (label: string) => void;
}

export function TurningCard({ card, hasSet, label, change }: CardProps) {
  const say = words.puzzle;
  const id = useId();
  // Another card starts with side A up.
  const which = JSON.stringify([card?.label, card?.turned]);
  const [turned, setTurned] = useState({ which, halfTurns: 0 });
  const halfTurns = turned.which === which ? turned.halfTurns : 0;
  const turn = () => setTurned({ which, halfTurns: halfTurns + 1 });
  useLayoutEffect(() => {
    if (!card?.label || halfTurns > 0 || prefersStillness()) return;
    const timer = setTimeout(turn, FIRST_LOOK_MS);
    return () => clearTimeout(timer);
  }, [which, halfTurns]);

  const lost = [...(card?.label ?? "")].filter((_, i) => card?.turned_glyphs[i] === null);
  const { glyphs, width } = row(
    shortened(card?.label ?? "", MOST_GLYPHS),
    card?.outlines ?? {},
    lost,
  );
  return (
    <div class="turner">
      <div class="turntable" aria-hidden="true">
        <div
          key={which}
          class={halfTurns % 2 === 1 ? "card turned" : "card"}
          style={{ rotate: `${halfTurns / 2}turn` }}
          onPointerUp={turn}
        >
          <span class="corner a">{say.sides.a}</span>
          <svg viewBox={`${-width / 2} -50 ${width} 100`} aria-hidden="true">
            {glyphs}
          </svg>
          <span class="corner b">{say.sides.b}</span>
        </div>
      </div>
      <div class="typing">
        <label for={id}>{say.type}</label>
        <input
          type="text"
          id={id}
          maxLength={MAX_LABEL_LEN}
          value={label}
          onInput={({ currentTarget }) => change(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && turn()}
          {...AS_TYPED}
        />
        <Button text={`↻ ${say.turn}`} click={turn} kind="primary" />
      </div>
      <p class="verdict" aria-live="polite">
        {card?.label && verdict(card, hasSet)}
      </p>
    </div>
  );
}

function verdict(card: Card, hasSet: boolean): string {
  const label = shortened(card.label);
  const { verdicts } = words.puzzle;
  if (card.turned === null) return verdicts.unreadable(label);
  return verdicts[hasSet ? (card.class ?? "outside") : "alone"](label, shortened(card.turned));
}
