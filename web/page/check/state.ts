// Check's state, and the requests that follow from it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { UNCHOSEN, unlessFilled, useForm } from "../form";
import type { AuditSettings } from "../jobs";
import { FIRST_SHOWN } from "../report";
import { namedApart, type Table, useTable } from "../table/state";
import { phrases } from "../text";
import { words } from "../words";
import { run } from "../work";
import { correctionsOf, holdsFor, stampOf, standing, useVerdicts } from "./verdicts";

declare const SAMPLE: string;

export const ROLES = ["column", "match", "varies", "when", "group_by"] as const;

/** The settings that belong to one table. */
const OF_TABLE = {
  date_order: "",
  missing: "",
  suspectsShown: FIRST_SHOWN,
  pairsShown: FIRST_SHOWN,
};
const NO_COLUMNS = {
  column: [] as string[],
  match: [] as string[],
  varies: [] as string[],
  when: [] as string[],
  group_by: [] as string[],
  recapture: "",
};
const SAMPLE_COLUMNS = { column: ["tag"], match: ["species", "sex", "plot"], when: ["date"] };

export type CheckState = ReturnType<typeof useCheck>;

export function useCheck(dropped: File[] | undefined) {
  const form = useForm({
    ...OF_TABLE,
    ...NO_COLUMNS,
    glyphs: UNCHOSEN,
    corrections: [] as File[],
    /** Whether it is yet to be seen which of some new files are tables. */
    isOpening: false,
  });
  const table = useTable(() => form.set(OF_TABLE));
  const verdicts = useVerdicts();
  const { values } = form;

  const opening = useRef<AbortController>(null);
  /** A file that is chosen again takes its own place. */
  const addCorrections = (more: File[]) => {
    const kept = values.corrections.filter(({ name }) => more.every((it) => it.name !== name));
    if (more.length > 0) form.set({ corrections: namedApart([...kept, ...more]) });
  };
  const lessCorrections = (takeTables: (files: File[]) => void) => async (files: File[]) => {
    opening.current?.abort();
    opening.current = new AbortController();
    form.set({ isOpening: true });
    const corrections = await correctionsAmong(files, opening.current.signal);
    const tables = files.filter((it) => !corrections.includes(it));
    if (tables.length > 0) takeTables(tables);
    addCorrections(corrections);
    form.set({ isOpening: false });
  };
  const [open, add] = [lessCorrections(table.open), lessCorrections(table.add)];
  useLayoutEffect(() => void (dropped && open(dropped)), [dropped]);
  const trySample = () => {
    table.open([new File([SAMPLE], "voles.csv")]);
    form.set({ ...NO_COLUMNS, ...SAMPLE_COLUMNS, corrections: [] });
  };

  const further = [...table.columns, ...columnsOfEveryTable(table)];
  const beside = (names: string[]) =>
    table.isList ? [] : names.filter((name) => further.some(({ value }) => value === name));
  const columns = {
    column: table.offered(values.column),
    match: beside(values.match),
    varies: beside(values.varies),
    when: beside(values.when),
    group_by: beside(values.group_by),
    recapture: beside([values.recapture])[0] ?? "",
  };
  const refusal = table.refusal ?? unlessFilled(form.field("glyphs"));
  const source = !refusal && !values.isOpening && table.source(columns.column);
  const hasEvidence = columns.match.length + columns.varies.length + columns.when.length > 0;
  const settings: AuditSettings | undefined = source
    ? {
        ...columns,
        ...source,
        date_order: values.date_order,
        missing: phrases(values.missing),
        glyphs: values.glyphs.text,
      }
    : undefined;
  const stamps = table.files.map(stampOf);
  const ofTable = verdicts.all.filter((verdict) => holdsFor(verdict, stamps, columns.column));
  const inForce = standing(ofTable);
  const search = settings &&
    hasEvidence && {
      settings: { ...settings, verdicts: correctionsOf(inForce, columns.column) },
      files: { files: table.files, corrections: values.corrections },
    };
  return {
    ...{ form, table, verdicts, ofTable, inForce, columns, further, refusal, settings, search },
    ...{ open, add, addCorrections, trySample },
  };
}

/** Where several tables are pooled, each may be a time or a group of its own. */
function columnsOfEveryTable({ files, chosen }: Table) {
  const say = words.check.everyTable;
  return [
    ...(files.length > 1 ? [{ value: "@file", text: say.file }] : []),
    ...(chosen.length > files.length ? [{ value: "@worksheet", text: say.worksheet }] : []),
  ];
}

/** A file of corrections is known by its own columns. */
async function correctionsAmong(files: File[], signal: AbortSignal): Promise<File[]> {
  const found = [];
  for (const file of files) {
    const { report } = await run(
      { job: "preview", settings: {}, files: { files: [file] } },
      signal,
    );
    const names = report?.[0]?.columns.map((name) => name.toLowerCase()) ?? [];
    const hasNotes = ["why", "probably", "records"].some((name) => names.includes(name));
    if (names.includes("correct") && hasNotes) found.push(file);
  }
  return found;
}
