// The controls with which the user decides about some records.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { AS_TYPED } from "../fields";
import type { JobVerdict } from "../jobs";
import { Button, Notes } from "../notes";
import { words } from "../words";
import type { Subject, Verdicts } from "./state";
import { asTyped, UNKNOWN } from "./verdict";

interface DecisionProps {
  verdicts: Verdicts;
  subject: Subject;
  /** The labels that it may really have, and whether the first is probable. */
  offered: string[];
  isProbable: boolean;
  /** Records that any decision about the subject shows to be right. */
  cleared?: Subject;
  /** What says or chooses which records the subject is, before the buttons and after them. */
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export function Decision(props: DecisionProps) {
  const { verdicts, subject, offered, isProbable, cleared, before, after } = props;
  const say = words.verdicts.decide;
  const [typed, setTyped] = useState("");
  const [why, setWhy] = useState("");
  const decide = (some: JobVerdict[]) =>
    verdicts.decide([...some, ...(cleared ? verdicts.on(cleared, undefined, why.trim()) : [])]);
  const choose = (correct?: string) => () => decide(verdicts.on(subject, correct, why.trim()));

  // The job says whether what was typed is a label, and how the table would spell it.
  const [sent, setSent] = useState<JobVerdict[]>();
  const { records } = verdicts;
  const { outcome } = useAnswer(
    sent &&
      records && { ...records, job: "verdicts", settings: { ...records.settings, verdicts: sent } },
  );
  useLayoutEffect(() => {
    if (!outcome?.report) return;
    decide(outcome.report);
    setSent(undefined);
  }, [outcome]);
  const send = () => typed.trim() && setSent(verdicts.on(subject, typed.trim(), why.trim()));

  const box = (name: string, value: string, change: (value: string) => void) => (
    <input
      type="text"
      aria-label={name}
      placeholder={name}
      value={value}
      onInput={({ currentTarget }) => change(currentTarget.value)}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && send()}
      {...AS_TYPED}
    />
  );
  return (
    <div class="decision">
      <div class="buttons">
        {before}
        {offered.map((label, i) => (
          <Button
            key={label}
            text={say.accept(label)}
            click={choose(asTyped(label))}
            kind={i === 0 && isProbable ? "primary" : undefined}
          />
        ))}
        {subject.label !== "" && !cleared && (
          <Button text={say.confirm(subject.label)} click={choose()} />
        )}
        <Button text={say.unknown} click={choose(UNKNOWN)} />
        {after}
      </div>
      <div class="buttons">
        <span class="typed">
          {box(say.other, typed, setTyped)}
          <Button text={say.use} click={send} off={!typed.trim()} />
        </span>
        {box(say.why, why, setWhy)}
      </div>
      {sent && <Notes notes={outcome?.notes?.filter(({ level }) => level === "error") ?? []} />}
    </div>
  );
}
