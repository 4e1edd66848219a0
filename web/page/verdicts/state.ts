// One list of verdicts, for Check or for Readings. They are kept whatever else changes, until they are undone.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Answer, keyOf, useAnswer } from "../answers";
import type { JobVerdict, Place } from "../jobs";
import type { Table } from "../table/state";
import { keepCopy } from "../uploads";
import type { Outcome } from "../work";
import {
  afterEdits,
  asShown,
  forJob,
  grouped,
  isInView,
  placeKey,
  type Records,
  standing,
  type Verdict,
} from "./verdict";

/** Some records that have one label. */
export interface Subject {
  label: string;
  group: string | null;
  at: Place[];
}

export interface Verdicts {
  table: Table;
  /** Files of corrections that are yet to become verdicts. */
  corrections: Table;
  /** The job that turns them into verdicts, and what it warned of when it last did so. */
  conversion: Answer<"verdicts">;
  /** The table as it is read now, once its columns are chosen. */
  records?: Records;
  /** Those on the records in view, and the rest by their table. Both hold the undone ones too. */
  inView: Verdict[];
  elsewhere: [Verdict, ...Verdict[]][];
  inForce: JobVerdict[];
  /** The verdicts that give each of a subject's records the label `correct`, or else confirm it. */
  on: (subject: Subject, correct: string | undefined, why: string) => JobVerdict[];
  /** Adds them as one decision. */
  decide: (verdicts: JobVerdict[]) => void;
  undo: (decision: number) => void;
  markSaved: (verdicts: Verdict[]) => void;
}

let decisions = 0;

export function useVerdicts(table: Table, corrections: Table, records?: Records): Verdicts {
  const [stored, setStored] = useState<Verdict[]>([]);
  const all = useMemo(() => stored.map(afterEdits), [stored, table.files]);
  const change = (how: (all: Verdict[]) => Verdict[]) =>
    setStored((all) => how(all.map(afterEdits)));
  useQuestionBeforeClosing(all.some(({ status }) => status !== "saved"));

  const inView = all.filter((verdict) => isInView(verdict, table));
  const others = all.filter((verdict) => !isInView(verdict, table));
  const inForce = standing(inView).map(forJob);
  const byPlace = new Map(inForce.map((verdict) => [placeKey(verdict), verdict]));

  const add = (some: JobVerdict[][], status: Verdict["status"]) => {
    if (!records) return;
    const isNews = (verdict: JobVerdict) => {
      const earlier = byPlace.get(placeKey(verdict));
      return !earlier || asShown(earlier.correct) !== asShown(verdict.correct);
    };
    const ofDecision = (verdicts: JobVerdict[]): Verdict[] => {
      const decision = ++decisions;
      return verdicts.filter(isNews).flatMap((verdict) => {
        const file = table.files.find(({ name }) => name === verdict.file);
        return file ? { ...verdict, file, decision, origin: records, status } : [];
      });
    };
    const more = some.flatMap(ofDecision);
    change((all) => [...all, ...more]);
    table.files.forEach(keepCopy);
  };
  const conversion = useConversion(table, corrections, records, (verdicts) =>
    add(
      grouped(verdicts, ({ was, correct, group, why }) => [was, correct, group, why]),
      "saved",
    ),
  );

  const on: Verdicts["on"] = ({ label, group, at }, correct, why) =>
    at.map((place) => {
      // The job shows a record with the label that an earlier verdict gave it.
      const earlier = byPlace.get(placeKey(place));
      const was = earlier?.was ?? label;
      const right = correct ?? earlier?.correct ?? was;
      return { ...place, group, was, why, correct: asShown(right) === was ? was : right };
    });
  return {
    ...{ table, corrections, conversion, records, inView, inForce, on },
    elsewhere: grouped(others, (it) => [it.file.id, it.worksheet ?? null, it.column]),
    decide: (verdicts) => add([verdicts], "new"),
    undo: (decision) =>
      change((all) =>
        all
          .filter((it) => it.decision !== decision || it.status !== "new")
          .map((it) => (it.decision === decision ? { ...it, status: "undone" } : it)),
      ),
    markSaved: (saved) => {
      const keyOfVerdict = (it: Verdict) => it.decision + placeKey(forJob(it));
      const keys = new Set(saved.map(keyOfVerdict));
      const isSaved = (it: Verdict) => keys.has(keyOfVerdict(it));
      change((all) =>
        all
          .filter((it) => !(isSaved(it) && it.status === "undone"))
          .map((it) => (isSaved(it) ? { ...it, status: "saved" } : it)),
      );
    },
  };
}

/**
 * Files of corrections wait until they fit the table. Then they become verdicts, once, and leave.
 * So they can't meet the records of another table or worksheet later.
 */
function useConversion(
  table: Table,
  corrections: Table,
  records: Records | undefined,
  add: (verdicts: JobVerdict[]) => void,
): Answer<"verdicts"> {
  const { files, preview, refusal } = corrections;
  const answer = useAnswer(
    records &&
      files.length > 0 &&
      !refusal && {
        job: "verdicts",
        settings: records.settings,
        files: { ...records.files, corrections: files },
      },
    table.preview.isBusy || preview.isBusy,
  );
  const [warned, setWarned] = useState<Outcome<never> & { key: string }>();
  const key = keyOf(table.files);
  useLayoutEffect(() => {
    const { report, notes } = answer.outcome ?? {};
    if (!report) return;
    add(report);
    setWarned({ key, notes: notes?.filter(({ setting }) => setting === "corrections") });
    corrections.open([]);
  }, [answer.outcome]);
  return { ...answer, outcome: answer.outcome ?? (warned?.key === key ? warned : undefined) };
}

function useQuestionBeforeClosing(hasUnsaved: boolean): void {
  useLayoutEffect(() => {
    const ask = (event: Event) => hasUnsaved && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasUnsaved]);
}
