// The user's verdicts on suspects. They are kept whatever else changes, until they are undone.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Correction, Suspect } from "../jobs";
import { Button } from "../notes";
import { Tag } from "../report";
import { words } from "../words";

export interface Verdict {
  suspect: Suspect;
  /** The names of the columns of labels when it was made. */
  columns: string[];
  /** The right label, as the corrections spell it. */
  correct: string;
  why: string;
  isSaved: boolean;
}

/** The same for the same records, however the list is sorted. */
export function idOf({ label, at: [first] }: Suspect): string {
  return JSON.stringify([label, first]);
}

export function useVerdicts() {
  const [all, setAll] = useState<Verdict[]>([]);
  const hasUnsaved = all.some(({ isSaved }) => !isSaved);
  useLayoutEffect(() => {
    const ask = (event: Event) => hasUnsaved && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasUnsaved]);
  return {
    all,
    add: (verdict: Verdict) => setAll((all) => [...all, verdict]),
    undo: (verdict: Verdict) => setAll((all) => all.filter((other) => other !== verdict)),
    markSaved: (saved: Verdict[]) =>
      setAll((all) => all.map((it) => (saved.includes(it) ? { ...it, isSaved: true } : it))),
  };
}

/** The columns of labels that a verdict is about. */
export function columnsOf({ suspect, columns }: Verdict): string[] {
  return suspect.corrections.map(({ column }) => columns[column] ?? "");
}

/** Whether its records are among those in view. */
export function holdsFor(verdict: Verdict, files: string[], columns: string[]): boolean {
  const isOpen = verdict.suspect.at.every(({ file }) => files.includes(file));
  return isOpen && columnsOf(verdict).every((name) => columns.includes(name));
}

/** The rows of a file of corrections that has these columns of labels. */
export function correctionsOf(verdicts: Verdict[], columns: string[]): Correction[] {
  return verdicts.flatMap((verdict) =>
    verdict.suspect.corrections.map((row, i) => ({
      ...row,
      column: columns.indexOf(columnsOf(verdict)[i] ?? ""),
      correct: verdict.correct,
      why: verdict.why,
    })),
  );
}

interface ListProps {
  title: string;
  subtitle?: string;
  verdicts: Verdict[];
  undo: (verdict: Verdict) => void;
  download: () => void;
}

export function VerdictList({ title, subtitle, verdicts, undo, download }: ListProps) {
  if (verdicts.length === 0) return null;
  const say = words.check.verdicts;
  const unsaved = verdicts.filter(({ isSaved }) => !isSaved).length;
  const item = (verdict: Verdict) => {
    const { suspect, why } = verdict;
    const correct = verdict.correct.replace(/^'/, "");
    return (
      <li key={idOf(suspect)}>
        <p>
          <Tag label={suspect.label} side="a" />
          {correct === suspect.label
            ? say.isRight
            : [" → ", <Tag key="b" label={correct} side="b" />]}{" "}
          <span class="caption">
            {[say.records(suspect.at.length), why].filter(Boolean).join(" · ")}
          </span>
        </p>
        <Button text={say.undo} click={() => undo(verdict)} kind="pill" />
      </li>
    );
  };
  return (
    <section class="panel verdicts">
      <div class="heading">
        <h2>{title}</h2>
        <Button text={say.download} click={download} kind={unsaved > 0 ? "primary" : ""} />
      </div>
      <p class="subtitle">
        {subtitle} {unsaved > 0 ? say.unsaved(unsaved) : say.saved}
      </p>
      <ul>{verdicts.map(item)}</ul>
    </section>
  );
}
