// The records that are probably wrongly labelled.

import type { ComponentChildren } from "preact";
import type { Answer } from "../answers";
import type { Findings } from "../jobs";
import { Button } from "../notes";
import { Queue } from "../queue";
import { Report, ShowMore } from "../report";
import { useSurroundings } from "../table/around";
import { folded } from "../table/columns";
import { progress } from "../verdicts/progress";
import { placeKey } from "../verdicts/verdict";
import { words } from "../words";
import type { CheckState } from "./state";
import { placesToShow, SuspectItem } from "./suspect";

export function Suspects({ state, answer }: { state: CheckState; answer: Answer<"suspects"> }) {
  const say = words.check.suspects;
  const { form, table, search, verdicts } = state;
  const places = answer.latest?.outcome.report?.suspects.first.flatMap(placesToShow) ?? [];
  const surroundings = useSurroundings(table, places, answer.isBusy);
  if (!search) return null;

  const { key, staysInUse, isJustDecided } = progress(answer.latest?.request, search);
  const content = (findings: Findings, caveat: ComponentChildren) => {
    const { likely, conflicts, measurements, corrected, confirmed } = findings;
    const { count, first } = findings.suspects;
    return (
      <>
        <div class="heading">
          <h2 tabIndex={-1}>
            {count > 0 ? say.found(likely, conflicts, count - likely - conflicts) : say.none}
          </h2>
        </div>
        <p class="subtitle">{count > 0 ? say.meaning : say.noneMeaning}</p>
        <Conflicts counts={findings.conflict_columns} state={state} />
        {measurements.length > 0 && <p class="subtitle">{say.measurements(measurements)}</p>}
        {corrected + confirmed > 0 && (
          <p class="subtitle settled">{say.settled(corrected, confirmed)}</p>
        )}
        {caveat}
        <Queue
          kind="suspects"
          items={first.filter(({ at }) => !at.some(isJustDecided))}
          idOf={({ label, at }) => label + placeKey(at[0])}
          orderKey={key}
        >
          {(suspect) => <SuspectItem {...{ suspect, surroundings, verdicts }} />}
        </Queue>
        {count > first.length && (
          <ShowMore shown={first.length} change={(suspectsShown) => form.set({ suspectsShown })} />
        )}
      </>
    );
  };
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
