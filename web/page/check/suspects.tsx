// The records that are probably wrongly labelled, and the table with its corrections made.

import type { ComponentChildren } from "preact";
import { type Answer, type Downloads, keyOf, useAnswer } from "../answers";
import type { Findings, SearchSettings } from "../jobs";
import { Button } from "../notes";
import { Report, ShowMore } from "../report";
import { folded } from "../table/columns";
import { namedAfter } from "../uploads";
import { words } from "../words";
import type { CheckState } from "./state";
import { type Context, linesToShow, SuspectItem } from "./suspect";
import { idOf, ONE_AT_A_TIME, stampOf } from "./verdicts";

interface SuspectsProps {
  state: CheckState;
  answer: Answer<"suspects">;
  downloads: Downloads;
}

export function Suspects({ state, answer, downloads }: SuspectsProps) {
  const say = words.check.suspects;
  const { form, table, columns, settings, search, inForce, verdicts } = state;
  // The rows take a second reading of the file, for which the list need not wait.
  const lines = linesToShow(answer.latest?.outcome.report?.suspects.first ?? []);
  const around = useAnswer(
    settings &&
      lines.length > 0 && {
        job: "preview",
        settings: { ...settings, lines },
        files: { files: table.files },
      },
    answer.isBusy,
  );
  if (!search) return null;

  const context: Context = {
    table,
    excerpts: around.latest?.outcome.report ?? [],
    labels: table.labels.value,
    chosen: [table.labels, ...Object.values(columns)].flatMap(({ value }) => value),
    decide: (suspect, correct, why) =>
      verdicts.add({
        ...{ suspect, correct, why, status: "new", columns: table.labels.value },
        stamps: table.files
          .filter(({ name }) => suspect.at.some(({ file }) => file === name))
          .map(stampOf),
      }),
  };
  const decided = new Set(inForce.map(({ suspect }) => idOf(suspect)));
  const isCorrected = inForce.length + search.files.corrections.length > 0;
  const copy = (format: "xlsx" | "csv") => () => {
    const name = namedAfter(table.files, `${isCorrected ? "corrected" : "flagged"}.${format}`);
    downloads.start(name, { ...search, job: `flagged_${format}` });
  };
  const content = (findings: Findings, caveat: ComponentChildren) => {
    const { likely, conflicts, measurements, corrected, confirmed } = findings;
    const { count, first } = findings.suspects;
    const download = words.check.download;
    return (
      <>
        <div class="heading">
          <h2 tabIndex={-1}>
            {count > 0 ? say.found(likely, conflicts, count - likely - conflicts) : say.none}
          </h2>
          {(count > 0 || isCorrected) && (
            <div class="buttons">
              <Button
                text={isCorrected ? download.corrected : download.flagged}
                click={copy("xlsx")}
                kind="primary"
              />
              <Button text={download.csv} click={copy("csv")} />
            </div>
          )}
        </div>
        <p class="subtitle">{count > 0 ? say.meaning : say.noneMeaning}</p>
        <Conflicts counts={findings.conflict_columns} state={state} />
        {measurements.length > 0 && <p class="subtitle">{say.measurements(measurements)}</p>}
        {isCorrected && <p class="subtitle settled">{say.settled(corrected, confirmed)}</p>}
        {caveat}
        <ol class="suspects" {...ONE_AT_A_TIME}>
          {first
            .filter((suspect) => !decided.has(idOf(suspect)))
            .map((suspect) => (
              <SuspectItem key={idOf(suspect)} {...{ suspect, context }} />
            ))}
        </ol>
        {count > first.length && (
          <ShowMore shown={first.length} change={(suspectsShown) => form.set({ suspectsShown })} />
        )}
      </>
    );
  };
  // One verdict leaves the other suspects' records as they are, so the next need not wait.
  const butForVerdicts = (all?: SearchSettings) => keyOf({ ...all, verdicts: [], shown: 0 });
  const staysInUse =
    butForVerdicts(answer.latest?.request.settings) === butForVerdicts(search.settings);
  return (
    <Report answer={answer} failed={say.failed} staysInUse={staysInUse}>
      {content}
    </Report>
  );
}

/** A column with very many conflicts, such as the trap, is likelier to vary than to be wrong. */
function Conflicts({ counts, state }: { counts: Findings["conflict_columns"]; state: CheckState }) {
  const say = words.check.suspects;
  const { match, varies } = state.columns;
  const item = ([name, labels]: [string, number]) => {
    const isIt = (chosen: string) => folded(chosen.replace(/#\d+$/, "")) === folded(name);
    const letVary = () =>
      state.table.choose({
        match: match.value.filter((it) => !isIt(it)),
        varies: [...varies.value, ...match.value.filter(isIt)],
      });
    return (
      <li key={name}>
        {say.conflictsIn(labels, name)}{" "}
        <Button text={say.mayVary(name)} click={letVary} kind="pill" />
      </li>
    );
  };
  return counts.length > 0 ? <ul class="conflicts">{counts.map(item)}</ul> : null;
}
