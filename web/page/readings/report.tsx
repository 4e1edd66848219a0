// What came of the readings: those that need a look, and the labels that were never read.

import type { ComponentChildren } from "preact";
import type { Answer } from "../answers";
import { Listed } from "../candidates";
import type { Resolved } from "../jobs";
import { Button } from "../notes";
import { Queue } from "../queue";
import { groupOf, Report, ShowMore, Tag } from "../report";
import { useSurroundings } from "../table/around";
import { progress } from "../verdicts/progress";
import { placeKey } from "../verdicts/verdict";
import { words } from "../words";
import { FindingItem, placesToShow } from "./finding";
import type { ReadingsState } from "./state";

/** The lists of findings that need no look, and so stay closed until they are asked for. */
const ASIDE = ["decided", "accepted", "probably_right"] as const;
/** The share from which the job calls a candidate probable. */
const PROBABLE = "0.9";

export function ReadingsReport({
  state,
  answer,
}: {
  state: ReadingsState;
  answer: Answer<"resolve">;
}) {
  const say = words.readings;
  const { form, readings, request, verdicts, columns } = state;
  const latest = answer.latest?.outcome.report;
  const findings = latest ? [latest.open, ...ASIDE.map((name) => latest[name])] : [];
  const places = findings.flatMap(({ first }) => first.flatMap(placesToShow));
  const surroundings = useSurroundings(readings, places, answer.isBusy);
  if (!request) return null;

  const { key, staysInUse, isJustDecided } = progress(answer.latest?.request, request);
  const groupName = columns.group_by.value.join("/");
  const list = ({ first }: Resolved["open"]) => (
    <Queue
      kind="answers"
      items={first.filter(({ places }) => !places.every(isJustDecided))}
      idOf={({ reading, places }) => reading + placeKey(places[0])}
      orderKey={key}
    >
      {(finding) => <FindingItem {...{ finding, surroundings, verdicts, groupName }} />}
    </Queue>
  );
  const content = (report: Resolved, caveat: ComponentChildren) => (
    <>
      <div class="heading">
        <h2 tabIndex={-1}>{headline(report)}</h2>
        {form.values.accept !== "" ? (
          <Button text={say.acceptNone} click={() => form.set({ accept: "" })} />
        ) : (
          report.has_probable && (
            <Button text={say.acceptAll} click={() => form.set({ accept: PROBABLE })} />
          )
        )}
      </div>
      {report.open.count > 0 && <p class="subtitle">{say.meaning}</p>}
      <NotLookedFor state={state} />
      {caveat}
      {list(report.open)}
      <Absent absent={report.absent} />
      {ASIDE.filter((name) => report[name].count > 0).map((name) => (
        <details key={name} class="more aside">
          <summary>{say.aside[name](report[name].rows)}</summary>
          {list(report[name])}
        </details>
      ))}
      {[...findings, report.absent].some(({ count, first }) => count > first.length) && (
        <ShowMore shown={form.values.shown} change={(shown) => form.set({ shown })} />
      )}
    </>
  );
  return (
    <Report answer={answer} failed={say.failed} staysInUse={staysInUse}>
      {content}
    </Report>
  );
}

function headline({ ok, open, absent, accepted, probably_right, decided }: Resolved): string {
  const { counts, comma } = words.readings;
  const others = [
    [probably_right.rows, counts.probably_right],
    [accepted.rows, counts.accepted],
    [decided.rows, counts.decided],
    [open.rows, counts.open],
    [absent.count, counts.absent],
  ] as const;
  return [counts.ok(ok), ...others.filter(([n]) => n > 0).map(([n, say]) => say(n))].join(comma);
}

/** "All ok" must not be taken for more than was checked. */
function NotLookedFor({ state: { form, columns } }: { state: ReadingsState }) {
  const say = words.readings;
  const isComparing = Object.values(columns).some(({ value }) => value.length > 0);
  const shared = columns.group_by.options.map(({ text }) => text);
  return (
    <>
      {!form.values.once && (
        <p class="subtitle unchecked">
          {say.repeatsUnchecked}{" "}
          <Button text={say.checkRepeats} click={() => form.set({ once: true })} kind="pill" />
        </p>
      )}
      {!isComparing && shared.length > 0 && (
        <p class="subtitle unchecked">{say.uncompared(shared)}</p>
      )}
    </>
  );
}

function Absent({ absent: { count, first } }: { absent: Resolved["absent"] }) {
  if (count === 0) return null;
  return (
    <>
      <h3>{words.readings.absent(count)}</h3>
      <ul class="candidates absent">
        {first.map(({ candidates: [own], group }) => (
          <li key={JSON.stringify([own.label, group])}>
            <Tag label={own.label} side="b" />{" "}
            {own.listed.length > 0 ? (
              <Listed cells={own.listed} />
            ) : (
              <span class="caption">{groupOf(group)}</span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
