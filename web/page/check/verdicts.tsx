// The user's verdicts on suspects. They are kept whatever else changes, until they are undone.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Correction, Suspect } from "../jobs";
import { Button } from "../notes";
import { Tag } from "../report";
import type { Upload } from "../uploads";
import { words } from "../words";

export interface Verdict {
  suspect: Suspect;
  /** The stamps of its records' files. */
  stamps: string[];
  /** The names of the columns of labels when it was made. */
  columns: string[];
  /** The right label, as the corrections spell it. */
  correct: string;
  why: string;
  /** One that is undone after it was saved is remembered, until a newer file is saved without it. */
  status: "new" | "saved" | "undone";
}

/** The same for the same records, however the list is sorted. */
export function idOf({ label, at: [first] }: Suspect): string {
  return JSON.stringify([label, first]);
}

export function standing(verdicts: Verdict[]): Verdict[] {
  return verdicts.filter(({ status }) => status !== "undone");
}

export function useVerdicts() {
  const [all, setAll] = useState<Verdict[]>([]);
  const hasUnsaved = all.some(({ status }) => status !== "saved");
  useLayoutEffect(() => {
    const ask = (event: Event) => hasUnsaved && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasUnsaved]);
  return {
    all,
    add: (verdict: Verdict) => setAll((all) => [...all, verdict]),
    undo: (verdict: Verdict) =>
      setAll((all) =>
        verdict.status === "new"
          ? all.filter((it) => it !== verdict)
          : all.map((it) => (it === verdict ? { ...it, status: "undone" } : it)),
      ),
    markSaved: (saved: Verdict[]) =>
      setAll((all) =>
        all
          .filter((it) => !(saved.includes(it) && it.status === "undone"))
          .map((it) => (saved.includes(it) ? { ...it, status: "saved" } : it)),
      ),
  };
}

/** The columns of labels that a verdict is about. */
export function columnsOf({ suspect, columns }: Verdict): string[] {
  return suspect.corrections.map(({ column }) => columns[column] ?? "");
}

/** The same for a file that is chosen again, but not for another of its name. */
export function stampOf({ id }: Upload): string {
  return id;
}

/** Whether its records are among those in view. */
export function holdsFor(verdict: Verdict, stamps: string[], columns: string[]): boolean {
  const isOpen = verdict.stamps.every((stamp) => stamps.includes(stamp));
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

/** For a list whose next item takes the place of the last. A double click or a held key must not reach it. */
export const ONE_AT_A_TIME = {
  onClickCapture: (click: MouseEvent) => {
    if (click.detail > 1) click.stopPropagation();
  },
  onKeyDownCapture: (press: KeyboardEvent) => {
    if (press.repeat && press.key === "Enter") press.preventDefault();
  },
};

/** The item that has the keyboard is about to leave its list, so the keyboard goes on to the next. */
export function passFocusOn(): void {
  const item = document.activeElement?.closest("li");
  const next = item?.nextElementSibling ?? item?.previousElementSibling;
  (next?.querySelector("button") ?? item?.closest(".results")?.querySelector("h2"))?.focus();
}

interface ListProps {
  title: (verdicts: number) => string;
  subtitle?: string;
  verdicts: Verdict[];
  undo: (verdict: Verdict) => void;
  download: () => void;
}

export function VerdictList({ title, subtitle, verdicts, undo, download }: ListProps) {
  if (verdicts.length === 0) return null;
  const say = words.check.verdicts;
  const listed = standing(verdicts);
  const unsaved = listed.filter(({ status }) => status === "new").length;
  const hasUndone = listed.length < verdicts.length;
  const toSave = hasUndone ? say.undone : unsaved > 0 && say.unsaved(unsaved);
  const item = (verdict: Verdict) => {
    const { suspect, why } = verdict;
    const correct = verdict.correct.replace(/^'/, "");
    const leave = () => {
      passFocusOn();
      undo(verdict);
    };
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
        <Button text={say.undo} click={leave} kind="pill" />
      </li>
    );
  };
  return (
    <section class="panel verdicts">
      <div class="heading">
        <h2 tabIndex={-1}>{title(listed.length)}</h2>
        <Button text={say.download} click={download} kind={toSave ? "primary" : ""} />
      </div>
      <p class="subtitle">
        {subtitle} {toSave || say.saved}
      </p>
      <ul {...ONE_AT_A_TIME}>{listed.map(item)}</ul>
    </section>
  );
}
