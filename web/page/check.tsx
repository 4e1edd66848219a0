// Check: which of the user's records are wrongly labelled, and which labels could be confused.

import { useAnswer, useDownloads } from "./answers";
import { Columns } from "./check/columns";
import { Pairs } from "./check/pairs";
import { useCheck } from "./check/state";
import { Suspects } from "./check/suspects";
import { columnsOf, correctionsOf, standing, type Verdict, VerdictList } from "./check/verdicts";
import { Zone } from "./drops";
import { Intro } from "./fields";
import { OtherNotes, Part } from "./notes";
import { Report, ShowMore, useSample } from "./report";
import { Picker } from "./table/picker";
import { namedAfter, type Upload } from "./uploads";
import { CorrectionsField } from "./verdicts/corrections";
import { words } from "./words";

export function CheckPart({ dropped }: { dropped?: File[] }) {
  const say = words.check;
  const state = useCheck(dropped);
  const { form, table, corrections, drops, settings, search, verdicts, ofTable } = state;
  const { files } = table;
  const suspects = useAnswer(
    search && {
      ...search,
      job: "suspects",
      settings: { ...search.settings, shown: form.values.suspectsShown },
    },
    table.preview.isBusy,
  );
  const pairs = useAnswer(
    !suspects.outcome?.failure &&
      settings && {
        job: "check",
        settings: { ...settings, shown: form.values.pairsShown },
        files: { files },
      },
    table.preview.isBusy || suspects.isBusy,
  );
  const downloads = useDownloads([settings, search, files]);
  const { results, trySample } = useSample(state.openSample, pairs.outcome);

  const save =
    (name: string, some: Verdict[], column: string[], corrections: Upload[]) => async () => {
      const settings = { column, verdicts: correctionsOf(standing(some), column) };
      const request = { job: "corrections", settings, files: { corrections } } as const;
      if (await downloads.start(name, request)) verdicts.markSaved(some);
    };
  const others = verdicts.all.filter((verdict) => !ofTable.includes(verdict));
  return (
    <Part
      name="check"
      answers={[suspects, pairs]}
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
        {!table.isList && <CorrectionsField corrections={corrections} />}
      </Zone>
      {table.chosen.length > 0 && <Columns state={state} />}
      <OtherNotes />
      <div class="results" ref={results}>
        {table.chosen.length > 0 && !table.isList && table.labels.value.length === 0 && (
          <p class="panel caption">{words.chooseColumn}</p>
        )}
        <Suspects state={state} answer={suspects} downloads={downloads} />
        <VerdictList
          title={say.verdicts.title}
          verdicts={ofTable}
          undo={verdicts.undo}
          download={save("corrections.csv", ofTable, table.labels.value, corrections.files)}
        />
        <VerdictList
          title={say.verdicts.others}
          subtitle={say.verdicts.othersMeaning}
          verdicts={others}
          undo={verdicts.undo}
          download={save(
            "other-corrections.csv",
            others,
            [...new Set(others.flatMap(columnsOf))],
            [],
          )}
        />
        <Report answer={pairs} failed={say.pairs.failed}>
          {(audit, caveat) => (
            <>
              <Pairs
                {...{ audit, files, caveat }}
                asksForEvidence={!search && !table.isList}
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
