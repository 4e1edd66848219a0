// The labels that a reading or a suspect could have been.

import type { Candidate, ListedCell } from "./jobs";
import { groupOf, Tag } from "./report";
import { folded } from "./table/columns";
import { shortened } from "./text";
import { words } from "./words";

const SHOWN = 5;
const CELLS_SHOWN = 3;

interface CandidatesProps {
  candidates: (Candidate & { listed?: ListedCell[] })[];
  /** The columns of the list that matter most. */
  telling?: string[];
}

export function Candidates({ candidates, telling = [] }: CandidatesProps) {
  const isTelling = ([name]: ListedCell) =>
    Number(telling.some((it) => folded(it) === folded(name)));
  const item = ({
    label,
    how,
    share,
    group,
    listed = [],
  }: CandidatesProps["candidates"][number]) => (
    <li key={JSON.stringify([label, group])}>
      <Tag label={label} side="b" />{" "}
      <Listed cells={listed.toSorted((a, b) => isTelling(b) - isTelling(a))} />{" "}
      <span class="caption">
        {listed.length > 0 && "· "}
        {groupOf(group) || words.ways[how]}, {share < 0.01 ? "<1" : Math.floor(100 * share)}%
      </span>
    </li>
  );
  return <ul class="candidates">{candidates.slice(0, SHOWN).map(item)}</ul>;
}

/** The first cells of a label's row in the list, such as a runner's name. */
export function Listed({ cells }: { cells: ListedCell[] }) {
  const cell = ([name, text]: ListedCell) => (
    <span key={name} class="listed">
      <small>{shortened(name, 21)}</small> {shortened(text, 41)}{" "}
    </span>
  );
  return <>{cells.slice(0, CELLS_SHOWN).map(cell)}</>;
}
