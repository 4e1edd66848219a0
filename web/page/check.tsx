// Check: which of the user's records are wrongly labelled, and which labels could be confused.

import { useAnswer, useDownloads } from "./answers";
import { Pairs } from "./check/pairs";
import { type CheckState, ROLES, useCheck } from "./check/state";
import { Suspects } from "./check/suspects";
import { columnsOf, correctionsOf, standing, type Verdict, VerdictList } from "./check/verdicts";
import { Zone } from "./drops";
import {
  choices,
  FileButton,
  FileList,
  Glyphs,
  Group,
  Intro,
  Menu,
  Menus,
  More,
  Text,
} from "./fields";
import { OtherNotes, Part } from "./notes";
import { Report, ShowMore, useSample } from "./report";
import { Picker } from "./table/picker";
import { namedAfter } from "./text";
import { words } from "./words";

export function CheckPart({ dropped }: { dropped?: File[] }) {
  const say = words.check;
  const state = useCheck(dropped);
  const { form, table, columns, settings, search, verdicts, ofTable } = state;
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
  const { results, trySample } = useSample(state.trySample, pairs.outcome);

  const save =
    (name: string, some: Verdict[], column: string[], corrections: File[]) => async () => {
      const { encoding } = table.form.values;
      const settings = { column, encoding, verdicts: correctionsOf(standing(some), column) };
      const request = { job: "corrections", settings, files: { corrections } } as const;
      if (await downloads.start(name, request)) verdicts.markSaved(some);
    };
  const others = verdicts.all.filter((verdict) => !ofTable.includes(verdict));
  return (
    <Part
      name="check"
      answers={[table.preview, suspects, pairs]}
      refusal={state.refusal}
      downloads={downloads}
    >
      <Intro title={say.title} lede={say.lede + say.private} />
      <Zone open={state.open} kind="panel">
        <h2>{say.table}</h2>
        <Picker
          table={table}
          setting="files"
          labels={columns.column}
          open={state.open}
          add={state.add}
          trySample={trySample}
        />
        {!table.isList && (
          <div class="fields">
            <Group setting="corrections" hint={say.hints.corrections} wide>
              <div class="buttons">
                <FileButton text={say.chooseCorrections} chosen={state.addCorrections} />
                <FileList
                  files={form.values.corrections}
                  change={form.field("corrections").change}
                />
              </div>
            </Group>
          </div>
        )}
      </Zone>
      {table.chosen.length > 0 && <Columns state={state} />}
      <OtherNotes />
      <div class="results" ref={results}>
        {table.chosen.length > 0 && !table.isList && columns.column.length === 0 && (
          <p class="panel caption">{words.chooseColumn}</p>
        )}
        <Suspects state={state} answer={suspects} downloads={downloads} />
        <VerdictList
          title={say.verdicts.title}
          verdicts={ofTable}
          undo={verdicts.undo}
          download={save("corrections.csv", ofTable, columns.column, form.values.corrections)}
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

function Columns({ state: { form, table, columns, further } }: { state: CheckState }) {
  const { hints, dateOrders } = words.check;
  const { field } = form;
  const roles = table.isList ? (["column"] as const) : ROLES;
  const recapture = { ...field("recapture"), value: columns.recapture };
  return (
    <section class="panel">
      <h2>{words.check.columns}</h2>
      <div class="fields">
        {roles.map((role) => (
          <Menus
            key={role}
            {...field(role)}
            value={columns[role]}
            options={role === "column" ? table.columns : further}
            hint={table.isList ? words.hints.list : hints[role]}
          />
        ))}
        <Glyphs {...field("glyphs")} />
        {!table.isList && <Menu {...field("date_order")} options={choices(dateOrders)} />}
      </div>
      {!table.isList && (
        <More fields={[recapture, field("missing")]}>
          <Menu
            {...recapture}
            options={[{ value: "", text: words.none }, ...table.columns]}
            hint={hints.recapture}
          />
          <Text {...field("missing")} hint={hints.missing} />
        </More>
      )}
    </section>
  );
}
