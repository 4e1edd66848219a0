// One suspect: its evidence, its rows among their neighbours, and the user's verdict on it.

import { useState } from "preact/hooks";
import { Candidates } from "../candidates";
import type { Place, Suspect } from "../jobs";
import { groupOf, lines, Tag } from "../report";
import { isInTable, RowsAround, type Surroundings } from "../table/around";
import { Decision } from "../verdicts/decision";
import type { Subject, Verdicts } from "../verdicts/state";
import { words } from "../words";

const OWN_ROWS = 3;
const OTHER_ROWS = 2;
/** The job names no more of another individual's records, so there may be others. */
const MOST_PLACES = 100;
/** A candidate with less than this share is of no help. */
const LEAST_SHARE = 0.05;
/** The weight that fills its side of a bar. All suspects share the scale. */
const FULL_WEIGHT = 8;

/** Its first records, and the nearest of its label's other records and of the probable label's. */
export function placesToShow({ at, other_at, probably_at }: Suspect): Place[] {
  const distance = (place: Place) =>
    isInTable(place, at[0]) ? Math.abs(place.line - at[0].line) : Number.MAX_VALUE;
  const nearest = (places: Place[]) =>
    places.toSorted((a, b) => distance(a) - distance(b)).slice(0, OTHER_ROWS);
  return [...at.slice(0, OWN_ROWS), ...nearest(other_at), ...nearest(probably_at)];
}

/** The individual that could be the wrong one instead, and the label that it would then have. */
function theOtherOne(suspect: Suspect): (Subject & { probably: string | null }) | undefined {
  const { label, probably, group, other_at, probably_at } = suspect;
  const other =
    other_at.length > 0
      ? { label, group, at: other_at, probably }
      : { label: probably ?? "", group, at: probably_at, probably: label };
  return other.at.length > 0 && other.at.length < MOST_PLACES ? other : undefined;
}

interface SuspectProps {
  suspect: Suspect;
  surroundings: Surroundings;
  verdicts: Verdicts;
}

export function SuspectItem({ suspect, surroundings, verdicts }: SuspectProps) {
  const say = words.check.suspects;
  const { label, probably, level, history, conflicts } = suspect;
  const [isTurnedTo, turnTo] = useState(false);
  const other = theOtherOne(suspect);
  const subject = (isTurnedTo && other) || suspect;
  const isPooled = surroundings.table.files.length > 1;
  const facts = [lines(suspect.at, isPooled), groupOf(suspect.group)];
  const candidates = suspect.candidates.filter(({ share }) => share >= LEAST_SHARE);
  const claim = () => {
    if (level === "conflict") return say.differs(conflicts);
    if (probably === null) return say.isWrong(level === "likely");
    return [say.isOther(level === "likely"), <Tag key="b" label={probably} side="b" />];
  };
  const marked = (part: string, i: number) => (i % 2 === 1 ? <mark key={i}>[{part}]</mark> : part);
  return (
    <>
      <div>
        <h3>
          <Tag label={label} side="a" />
          {claim()} <span class={`level ${level}`}>{say.levels[level]}</span>
        </h3>
        <p class="caption">{facts.filter(Boolean).join(" · ")}</p>
        <Evidence suspect={suspect} />
        {candidates.length > 0 && (
          <div class="if-wrong">
            <span class="caption">{say.ifWrong}</span>
            <Candidates candidates={candidates} />
          </div>
        )}
        {history && (
          <p class="caption">
            {say.history}
            <code>{history.split(/\[(.*?)\]/).map(marked)}</code>
          </p>
        )}
      </div>
      <RowsAround
        surroundings={surroundings}
        shown={placesToShow(suspect)}
        withNeighbours={suspect.at.slice(0, OWN_ROWS)}
        suspect={subject.at}
        probable={suspect.probably_at}
      />
      <Decision
        verdicts={verdicts}
        subject={subject}
        offered={subject.probably === null ? [] : [subject.probably]}
        isProbable={subject !== suspect || level !== "conflict"}
        cleared={subject === suspect ? undefined : suspect}
        before={
          subject !== suspect && (
            <p role="alert">{say.otherOneMeaning(subject.label, lines(subject.at, isPooled))}</p>
          )
        }
        after={
          other && (
            <button type="button" aria-pressed={isTurnedTo} onClick={() => turnTo(!isTurnedTo)}>
              {say.otherOne}
            </button>
          )
        }
      />
    </>
  );
}

/** A bar for each reason: to the right if it speaks for a wrong label, and to the left if against. */
function Evidence({ suspect: { reasons, weights } }: { suspect: Suspect }) {
  const item = (reason: string, i: number) => {
    const weight = weights[i] ?? 0;
    const width = `${(50 * Math.min(Math.abs(weight), FULL_WEIGHT)) / FULL_WEIGHT}%`;
    return (
      <li key={reason}>
        <span class="scale" aria-hidden="true">
          <span class={weight < 0 ? "against" : "for"} style={{ width }} />
        </span>
        <span class="weight">
          {weight !== 0 && `${weight > 0 ? "+" : "−"}${Math.abs(weight).toFixed(1)}`}
        </span>
        <span>{reason}</span>
      </li>
    );
  };
  return <ul class="reasons">{reasons.map(item)}</ul>;
}
