// The labels that a reading or a suspect could have been.

import type { Candidate } from "./jobs";
import { Tag } from "./report";
import { words } from "./words";

const SHOWN = 5;

export function Candidates({ candidates }: { candidates: Candidate[] }) {
  const item = ({ label, how, share }: Candidate) => (
    <li key={label}>
      <Tag label={label} side="b" />{" "}
      <span class="caption">
        {words.ways[how]}, {share < 0.01 ? "<1" : Math.floor(100 * share)}%
      </span>
    </li>
  );
  return <ul class="candidates">{candidates.slice(0, SHOWN).map(item)}</ul>;
}
