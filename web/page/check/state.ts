// Check's state, and the requests that follow from it.

import { useDrops } from "../drops";
import { UNCHOSEN, unlessFilled, useForm } from "../form";
import type { AuditSettings, SearchSettings } from "../jobs";
import { FIRST_SHOWN } from "../report";
import { unlessOffered } from "../table/columns";
import { type Table, useTable } from "../table/state";
import { phrases } from "../text";
import { useVerdicts } from "../verdicts/state";
import { words } from "../words";
import type { Request } from "../work";

declare const SAMPLE: string;

/** The settings that belong to one table. */
const OF_TABLE = {
  date_order: "",
  missing: "",
  suspectsShown: FIRST_SHOWN,
  pairsShown: FIRST_SHOWN,
};
const SAMPLE_COLUMNS = { column: ["tag"], match: ["species", "sex", "plot"], when: ["date"] };

export type CheckState = ReturnType<typeof useCheck>;

export function useCheck(dropped: File[] | undefined) {
  const form = useForm({ ...OF_TABLE, glyphs: UNCHOSEN });
  const { values } = form;
  const table = useTable("files", () => form.set(OF_TABLE));
  const corrections = useTable("corrections");
  const drops = useDrops(
    { files: table, corrections: { open: corrections.add, add: corrections.add } },
    dropped,
    ["files"],
  );
  const openSample = () => table.openSample("voles.csv", SAMPLE, SAMPLE_COLUMNS);

  const further = table.isList ? [] : [...table.columns, ...columnsOfEveryTable(table)];
  const columns = {
    match: table.choice("match", further),
    varies: table.choice("varies", further),
    when: table.choice("when", further),
    group_by: table.choice("group_by", further),
    recapture: table.choice("recapture", further),
  };
  const { match, varies, when, group_by, recapture } = columns;
  const refusal =
    (table.source && unlessOffered([table.labels, ...Object.values(columns)])) ??
    unlessFilled(form.field("glyphs"));
  const source = !refusal && !drops.isPending && table.source;
  const audit: AuditSettings | undefined = source
    ? { ...source, group_by: group_by.value, glyphs: values.glyphs.text }
    : undefined;
  const settings: SearchSettings | undefined = audit && {
    ...audit,
    match: match.value,
    varies: varies.value,
    when: when.value,
    recapture: recapture.value[0] ?? "",
    date_order: values.date_order,
    missing: phrases(values.missing),
  };
  const hasEvidence = [match, varies, when].some(({ value }) => value.length > 0);
  const files = { files: table.files };
  const verdicts = useVerdicts(
    table,
    corrections,
    settings && { settings: { ...settings, of: "suspects" }, files },
  );
  // A list that left out corrections which don't fit would pass for the corrected one.
  const search: Request<"suspects"> | undefined =
    settings && hasEvidence && corrections.files.length === 0
      ? {
          job: "suspects",
          settings: { ...settings, verdicts: verdicts.inForce, shown: values.suspectsShown },
          files,
        }
      : undefined;
  return {
    form,
    table,
    corrections,
    verdicts,
    drops,
    columns,
    refusal,
    audit,
    hasEvidence,
    search,
    openSample,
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
