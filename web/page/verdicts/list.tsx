// The verdicts as lists: one for the records in view, and one for each other table.

import type { Downloads } from "../answers";
import { Button } from "../notes";
import { Queue } from "../queue";
import { groupOf, lines, Tag } from "../report";
import { words } from "../words";
import { downloadElsewhere } from "./download";
import type { Verdicts } from "./state";
import { asShown, forJob, grouped, standing, UNKNOWN, type Verdict } from "./verdict";

export function VerdictLists({
  verdicts,
  downloads,
}: {
  verdicts: Verdicts;
  downloads: Downloads;
}) {
  const say = words.verdicts;
  const { inView, elsewhere, undo } = verdicts;
  return (
    <>
      {inView.length > 0 && (
        <section class="panel verdicts">
          <h2 tabIndex={-1}>{say.title(decisionsIn(inView).length)}</h2>
          <p class="subtitle">{whatToSave(inView) || say.saved}</p>
          <Decisions verdicts={inView} undo={undo} />
        </section>
      )}
      {elsewhere.map((some) => {
        const [{ file, worksheet, column }] = some;
        const table = [file.name, worksheet].filter(Boolean).join(": ");
        return (
          <section key={[file.id, worksheet, column].join()} class="panel verdicts elsewhere">
            <div class="heading">
              <h2 tabIndex={-1}>{say.elsewhere(decisionsIn(some).length, table)}</h2>
              <Button
                text={say.downloadThese}
                click={() => downloadElsewhere(some, verdicts, downloads)}
                kind={whatToSave(some) ? "primary" : ""}
              />
            </div>
            <p class="subtitle">{say.elsewhereMeaning}</p>
            <Decisions verdicts={some} undo={undo} />
          </section>
        );
      })}
    </>
  );
}

/** The verdicts that hold, by their decision. */
export function decisionsIn(verdicts: Verdict[]): [Verdict, ...Verdict[]][] {
  return grouped(standing(verdicts), ({ decision }) => decision);
}

/** Why the verdicts should be downloaded, if they should. */
export function whatToSave(verdicts: Verdict[]): string | false {
  if (verdicts.some(({ status }) => status === "undone")) return words.verdicts.undone;
  const unsaved = decisionsIn(verdicts).filter(([{ status }]) => status === "new").length;
  return unsaved > 0 && words.verdicts.unsaved(unsaved);
}

function Decisions({ verdicts, undo }: { verdicts: Verdict[]; undo: (decision: number) => void }) {
  return (
    <Queue items={decisionsIn(verdicts)} idOf={([{ decision }]) => String(decision)}>
      {(some) => (
        <>
          <Decided verdicts={some} />
          <Button text={words.verdicts.undo} click={() => undo(some[0].decision)} kind="pill" />
        </>
      )}
    </Queue>
  );
}

/** One decision, as in `86 → 98 voles.csv: line 14 · group north`. */
export function Decided({ verdicts }: { verdicts: Verdict[] }) {
  const say = words.verdicts;
  const part = (alike: [Verdict, ...Verdict[]]) => {
    const [{ was, correct, group, why }] = alike;
    const claim = () => {
      if (correct === UNKNOWN) return say.isWrong;
      if (correct === was) return say.isRight;
      return [" → ", <Tag key="b" label={asShown(correct)} side="b" />];
    };
    const facts = [lines(alike.map(forJob), true), groupOf(group), why];
    return (
      <p key={[was, correct].join()}>
        <Tag label={was || words.readings.blank} side="a" />
        {claim()} <span class="caption">{facts.filter(Boolean).join(" · ")}</span>
      </p>
    );
  };
  return <div class="decided">{grouped(verdicts, (it) => [it.was, it.correct]).map(part)}</div>;
}
