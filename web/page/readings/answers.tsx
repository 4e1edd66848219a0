// The readings that need attention, and the labels that were never read.

import type { ComponentChildren } from "preact";
import { Candidates } from "../candidates";
import type { Answer, Resolved } from "../jobs";
import { Button } from "../notes";
import { groupOf, lines, Tag } from "../report";
import { words } from "../words";

interface AnswersProps {
  report: Resolved;
  isPooled: boolean;
  caveat: ComponentChildren;
  download: () => void;
}

export function Answers({
  report: { ok, open, absent },
  isPooled,
  caveat,
  download,
}: AnswersProps) {
  const say = words.readings;
  const item = ({ reading, status, candidates, at, group }: Answer, i: number) => (
    <li key={i}>
      <div>
        <p>
          <Tag label={reading || say.blank} side="a" />{" "}
          <span class={`level ${status}`}>{say.statuses[status]}</span>
        </p>
        <p class="hint">
          {[at && lines([at], isPooled), groupOf(group)].filter(Boolean).join(" · ")}
        </p>
      </div>
      <Candidates candidates={candidates} />
    </li>
  );
  const absentee = ({ candidates: [own], group }: Answer, i: number) => (
    <li key={i}>
      <Tag label={own?.label ?? ""} side="b" /> <span class="caption">{group}</span>
    </li>
  );
  return (
    <>
      <div class="heading">
        <h2>{say.found(ok, open.count, absent.count)}</h2>
        <Button text={say.download} click={download} />
      </div>
      {open.count > 0 && <p class="subtitle">{say.meaning}</p>}
      {caveat}
      <ul class="answers">{open.first.map(item)}</ul>
      {absent.count > 0 && <h3>{say.absent(absent.count)}</h3>}
      <ul class="candidates absent">{absent.first.map(absentee)}</ul>
    </>
  );
}
