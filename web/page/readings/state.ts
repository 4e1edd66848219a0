// The state of Readings, and the request that follows from it.

import { useLayoutEffect } from "preact/hooks";
import { useDrops } from "../drops";
import { UNCHOSEN, unlessFilled, unlessShare, useForm } from "../form";
import type { ResolveSettings } from "../jobs";
import { FIRST_SHOWN } from "../report";
import { optionFor, unlessOffered } from "../table/columns";
import { type Table, useTable } from "../table/state";
import { items, numberIn, phrases, unlessEmpty } from "../text";
import { useVerdicts } from "../verdicts/state";
import type { Request } from "../work";

declare const FINISH: string;
declare const RUNNERS: string;

/** The settings that belong to one table of readings. */
const OF_READINGS = { once: false, ocr: false, missing: "", accept: "", shown: FIRST_SHOWN };
const NO_RANGES = { among: "", pattern: "", check_digit: false };

export type ReadingsState = ReturnType<typeof useReadings>;

export function useReadings(dropped: File[] | undefined) {
  const form = useForm({ ...OF_READINGS, ...NO_RANGES, glyphs: UNCHOSEN });
  const { values } = form;
  const readings = useTable("readings", () => form.set(OF_READINGS));
  const issued = useTable("issued");
  const corrections = useTable("corrections");
  useLayoutEffect(() => {
    // Half of the sample must not stay behind, to be matched with the user's own table.
    if (readings.isOwn && issued.values.isSample) issued.open([]);
    if (issued.isOwn && readings.values.isSample) readings.open([]);
  });
  // A start list that took the finish list's place would match itself, and pass for an all-clear.
  const isFirst = dropped?.length === 1 && readings.files.length === 0;
  const drops = useDrops(
    { readings, issued, corrections: { open: corrections.add, add: corrections.add } },
    dropped,
    isFirst ? ["readings"] : ["readings", "issued"],
  );
  const openSample = () => {
    readings.openSample("finish.csv", FINISH, { column: ["bib"] });
    issued.openSample("runners.csv", RUNNERS, { issued_column: ["bib"] });
    form.set({ ...OF_READINGS, ...NO_RANGES, once: true });
  };

  const shared = sharedColumns(readings, issued);
  const columns = {
    group_by: readings.choice("group_by", shared),
    match: readings.choice("match", shared),
    varies: readings.choice("varies", shared),
  };
  const [among, pattern] = [items(values.among), unlessEmpty(values.pattern)];
  const someExist = issued.files.length > 0 ? issued.source : among.length + pattern.length > 0;
  const source = someExist ? readings.source : undefined;
  const refusal =
    (source && unlessOffered([readings.labels, issued.labels, ...Object.values(columns)])) ??
    unlessFilled(form.field("glyphs")) ??
    unlessShare(form.field("accept"));
  const settings: ResolveSettings | undefined = source && {
    ...source,
    issued: issued.source ?? {},
    among,
    pattern,
    check_digit: values.check_digit,
    group_by: columns.group_by.value,
    match: columns.match.value,
    varies: columns.varies.value,
    missing: phrases(values.missing),
    once: values.once,
    accept: numberIn(values.accept),
    // A row with several readings can't be joined to one row of the list.
    join: readings.labels.value.length <= 1,
    ocr: values.ocr,
    glyphs: values.glyphs.text,
  };
  const files = { readings: readings.files, issued: issued.files };
  const isReady = settings && !refusal && !drops.isPending;
  const verdicts = useVerdicts(
    readings,
    corrections,
    isReady ? { settings: { ...settings, of: "resolve" }, files } : undefined,
  );
  // A result that left out corrections which don't fit would pass for the corrected one.
  const request: Request<"resolve"> | undefined =
    isReady && corrections.files.length === 0
      ? {
          job: "resolve",
          settings: { ...settings, verdicts: verdicts.inForce, shown: values.shown },
          files,
        }
      : undefined;
  return {
    ...{ form, readings, issued, corrections, verdicts, drops, columns, refusal, request },
    openSample,
    isOwn: readings.isOwn || issued.isOwn || among.length + pattern.length > 0,
  };
}

/** The columns of both tables, other than those of the labels. */
function sharedColumns(readings: Table, issued: Table) {
  if ([readings, issued].some((table) => table.isList || table.isNumbered)) return [];
  return readings.columns.filter(
    ({ value }) => !readings.labels.value.includes(value) && optionFor(value, issued.columns),
  );
}
