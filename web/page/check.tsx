// Check: which of the user's records are wrongly labelled, and which labels could be confused.

import { useAnswer, useDownloads } from "./answers";
import { Columns } from "./check/columns";
import { Pairs } from "./check/pairs";
import { useCheck } from "./check/state";
import { Suspects } from "./check/suspects";
import { Zone } from "./drops";
import { Intro } from "./fields";
import { OtherNotes, Part } from "./notes";
import { Report, ShowMore, useSample } from "./report";
import { Picker } from "./table/picker";
import { namedAfter } from "./uploads";
import { VerdictBar } from "./verdicts/bar";
import { CorrectionsField, UnfitCorrections } from "./verdicts/corrections";
import { VerdictLists } from "./verdicts/list";
import { words } from "./words";

export function CheckPart({ dropped }: { dropped?: File[] }) {
  const say = words.check;
  const state = useCheck(dropped);
  const { form, table, corrections, drops, audit: settings, search, verdicts } = state;
  const { files } = table;
  const suspects = useAnswer(search, table.preview.isBusy);
  const pairs = useAnswer(
    !suspects.outcome?.failure &&
      settings && {
        job: "check",
        settings: { ...settings, shown: form.values.pairsShown },
        files: { files },
      },
    table.preview.isBusy || suspects.isBusy,
  );
  const downloads = useDownloads([verdicts.records, verdicts.inForce]);
  const { results, trySample } = useSample(state.openSample, pairs.outcome);

  const isCorrected = verdicts.inForce.length > 0;
  const copy = (format: "xlsx" | "csv") => () => {
    const name = namedAfter(files, `${isCorrected ? "corrected" : "flagged"}.${format}`);
    if (search) downloads.start(name, { ...search, job: `flagged_${format}` });
  };
  const offers = [
    {
      text: say.download[isCorrected ? "corrected" : "flagged"],
      click: copy("xlsx"),
      isPrimary: true,
    },
    { text: words.verdicts.csv, click: copy("csv") },
  ];
  return (
    <Part
      name="check"
      answers={[verdicts.conversion, suspects, pairs]}
      tables={[table, corrections]}
      refusal={state.refusal}
      downloads={downloads}
    >
      <Intro title={say.title} lede={say.lede + say.private} />
      {drops.question}
      <Zone drops={drops} table="files" kind="panel">
        <h2>{say.table}</h2>
        <Picker
          table={table}
          drops={drops}
          sample={{ open: trySample, replacesWork: table.isOwn }}
        />
        {(!table.isList || corrections.isOwn) && <CorrectionsField corrections={corrections} />}
      </Zone>
      {table.chosen.length > 0 && <Columns state={state} />}
      <OtherNotes />
      <div class="results" ref={results}>
        {table.chosen.length > 0 && !table.isList && table.labels.value.length === 0 && (
          <p class="panel caption">{words.chooseColumn}</p>
        )}
        <div class="deciding">
          <VerdictBar
            {...{ verdicts, downloads }}
            offers={suspects.latest?.outcome.report ? offers : []}
          />
          <UnfitCorrections verdicts={verdicts} />
          <Suspects state={state} answer={suspects} />
          <VerdictLists {...{ verdicts, downloads }} />
        </div>
        <Report answer={pairs} failed={say.pairs.failed}>
          {(audit, caveat) => (
            <>
              <Pairs
                {...{ audit, caveat }}
                isPooled={files.length > 1}
                asksForEvidence={!state.hasEvidence && !table.isList}
                download={() =>
                  settings &&
                  downloads.start(namedAfter(files, "pairs.csv"), {
                    job: "pairs_csv",
                    settings,
                    files: { files },
                  })
                }
              />
              {[audit.pairs, audit.zero_pairs].some(({ count, first }) => count > first.length) && (
                <ShowMore
                  shown={form.values.pairsShown}
                  change={(pairsShown) => form.set({ pairsShown })}
                />
              )}
            </>
          )}
        </Report>
      </div>
    </Part>
  );
}
