// Verdicts as a file of corrections.

import type { Downloads } from "../answers";
import { asKept, namedAfter } from "../uploads";
import type { Verdicts } from "./state";
import { forJob, type Records, standing, type Verdict } from "./verdict";

/** Downloads the verdicts on the records in view. */
export function downloadInView(verdicts: Verdicts, downloads: Downloads): void {
  const { records, inView } = verdicts;
  if (records) download(inView, records, verdicts, downloads);
}

/** Downloads verdicts on one table that is out of view, as it was read at the last of them. */
export function downloadElsewhere(
  some: [Verdict, ...Verdict[]],
  verdicts: Verdicts,
  downloads: Downloads,
): void {
  const { file, origin } = some.at(-1) ?? some[0];
  const { role } = verdicts.table;
  // A paste may have been edited since.
  const files = (origin.files[role] ?? []).map((it) => (it.name === file.name ? file : it));
  download(some, { ...origin, files: { [role]: files } }, verdicts, downloads);
}

async function download(
  some: Verdict[],
  records: Records,
  verdicts: Verdicts,
  downloads: Downloads,
) {
  const { role } = verdicts.table;
  const files = (records.files[role] ?? []).map(asKept);
  const { settings } = records;
  const [worksheet] = settings.worksheet;
  const isSaved = await downloads.start(
    namedAfter(files, `${worksheet ? `${worksheet}-` : ""}corrections.csv`),
    {
      job: "corrections",
      settings: { ...settings, verdicts: standing(some).map(forJob) },
      files: { [role]: files },
    },
  );
  if (isSaved) verdicts.markSaved(some);
}
