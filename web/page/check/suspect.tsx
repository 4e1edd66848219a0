// One suspect: its evidence, its rows among their neighbours, and the user's verdict on it.

import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { Candidates } from "../candidates";
import { AS_TYPED } from "../fields";
import type { Excerpt, Place, Suspect } from "../jobs";
import { Button } from "../notes";
import { groupOf, lines, Tag } from "../report";
import { columnsOf } from "../table/columns";
import { type MarkedRow, Rows } from "../table/rows";
import type { Table } from "../table/state";
import { shortened } from "../text";
import { words } from "../words";
import { passFocusOn } from "./verdicts";

export interface Context {
  table: Table;
  /** They hold the rows around `linesToShow`. */
  excerpts: Excerpt[];
  labels: string[];
  /** The columns that play a part. */
  chosen: string[];
  decide: (suspect: Suspect, correct: string, why: string) => void;
}

const OWN_ROWS = 3;
const OTHER_ROWS = 2;
const NEIGHBOURS = 1;
/** A candidate with less than this share is of no help. */
const LEAST_SHARE = 0.05;
/** Of a table with more columns than this, only the chosen ones are shown. */
const NARROW_TABLE = 7;
/** The weight that fills its side of a bar. All suspects share the scale. */
const FULL_WEIGHT = 8;

export function linesToShow(suspects: Suspect[]): number[] {
  return suspects.flatMap(placesToShow).map(({ line }) => line);
}

function isInTable(place: Place, table: { file: string; worksheet?: string | null }): boolean {
  return place.file === table.file && (place.worksheet ?? null) === (table.worksheet ?? null);
}

/** Its first records, and the nearest of its label's other records and of the probable label's. */
function placesToShow({ at, other_at, probably_at }: Suspect): Place[] {
  const distance = (place: Place) =>
    isInTable(place, at[0]) ? Math.abs(place.line - at[0].line) : Number.MAX_VALUE;
  const nearest = (places: Place[]) =>
    places.toSorted((a, b) => distance(a) - distance(b)).slice(0, OTHER_ROWS);
  return [...at.slice(0, OWN_ROWS), ...nearest(other_at), ...nearest(probably_at)];
}

export function SuspectItem({ suspect, context }: { suspect: Suspect; context: Context }) {
  const say = words.check.suspects;
  const { label, probably, level, history, conflicts } = suspect;
  const facts = [lines(suspect.at, context.table.files), groupOf(suspect.group)];
  const candidates = suspect.candidates.filter(({ share }) => share >= LEAST_SHARE);
  const claim = () => {
    if (level === "conflict") return say.differs(conflicts);
    if (probably === null) return say.isWrong(level === "likely");
    return [say.isOther(level === "likely"), <Tag key="b" label={probably} side="b" />];
  };
  const marked = (part: string, i: number) => (i % 2 === 1 ? <mark key={i}>[{part}]</mark> : part);
  return (
    <li tabIndex={-1}>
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
      <div class="neighbours">
        {context.excerpts.map((excerpt, i) => (
          <Neighbourhood key={i} {...{ suspect, excerpt, context }} />
        ))}
      </div>
      <Decision suspect={suspect} context={context} />
    </li>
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

function Neighbourhood(props: { suspect: Suspect; excerpt: Excerpt; context: Context }) {
  const { suspect, excerpt, context } = props;
  const isOn = (places: Place[], line: number, within = 0) =>
    places.some((place) => isInTable(place, excerpt) && Math.abs(place.line - line) <= within);
  const [own, shown] = [suspect.at.slice(0, OWN_ROWS), placesToShow(suspect)];
  const kept = excerpt.rows.filter(({ line }) => isOn(own, line, NEIGHBOURS) || isOn(shown, line));
  if (kept.length === 0) return null;
  const rows = kept.map((row, i): MarkedRow => {
    const otherMark = isOn(suspect.probably_at, row.line) ? "probable" : undefined;
    const mark = isOn(suspect.at, row.line) ? "suspect" : otherMark;
    return { ...row, mark, isAfterGap: row.line > (kept[i - 1]?.line ?? row.line) + 1 };
  });
  const columns = columnsOf(excerpt, context.table.isNumbered);
  const only = columns.length > NARROW_TABLE ? context.chosen : undefined;
  return (
    <>
      {context.table.chosen[1] && (
        <p class="hint">{[excerpt.file, excerpt.worksheet].filter(Boolean).join(": ")}</p>
      )}
      <Rows name={words.check.suspects.rows} labels={context.labels} {...{ columns, only, rows }} />
    </>
  );
}

function Decision({ suspect, context }: { suspect: Suspect; context: Context }) {
  const say = words.check.decide;
  const [typed, setTyped] = useState("");
  const [why, setWhy] = useState("");
  const [{ label, probably }] = suspect.corrections;
  const choose = (correct: string) => {
    passFocusOn();
    context.decide(suspect, correct, why.trim());
  };
  // The job says whether what was typed is a label, before it becomes a verdict.
  const [sent, setSent] = useState("");
  const verdicts = suspect.corrections.map((row) => ({ ...row, correct: sent }));
  const { outcome } = useAnswer(
    sent !== "" && {
      job: "corrections",
      settings: { column: context.labels, verdicts },
      files: { corrections: [] },
    },
  );
  useLayoutEffect(() => outcome?.download && choose(sent), [outcome]);
  const send = () => setSent(typed.trim());
  const box = (name: string, value: string, change: (value: string) => void) => (
    <input
      type="text"
      aria-label={name}
      placeholder={name}
      value={value}
      onInput={({ currentTarget }) => change(currentTarget.value)}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && send()}
      {...AS_TYPED}
    />
  );
  return (
    <div class="decision">
      {suspect.probably !== null && (
        <Button
          text={say.accept(shortened(suspect.probably))}
          click={() => choose(probably)}
          kind={suspect.level === "conflict" ? undefined : "primary"}
        />
      )}
      <Button text={say.confirm(shortened(suspect.label))} click={() => choose(label)} />
      <span class="typed">
        {box(say.other, typed, setTyped)}
        <Button text={say.use} click={send} off={!typed.trim()} />
      </span>
      {box(say.why, why, setWhy)}
      {outcome && !outcome.download && (
        <p class="note error" role="alert">
          {say.noLabel(shortened(sent))}
        </p>
      )}
    </div>
  );
}
