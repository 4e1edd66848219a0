// The labels that can be taken for each other.

import type { ComponentChildren } from "preact";
import type { Audit, Pair } from "../jobs";
import { Button } from "../notes";
import { groupOf, lines, Tag } from "../report";
import { shortened } from "../text";
import { words } from "../words";

interface PairsProps {
  audit: Audit;
  isPooled: boolean;
  caveat: ComponentChildren;
  asksForEvidence: boolean;
  download: () => void;
}

export function Pairs({ audit, isPooled, caveat, asksForEvidence, download }: PairsProps) {
  const say = words.check.pairs;
  const { pairs, zero_pairs } = audit;
  const meaning = asksForEvidence ? say.askForEvidence : say.meaning;
  const worksheets = audit.worksheets.map((name) => shortened(name, 41)).join(", ");
  const list = (some: Pair[], arrow: string) => {
    const item = ({ a, b, group, a_at, b_at }: Pair) => (
      <li key={JSON.stringify([a, b, group])}>
        <p>
          <Tag label={a} side="a" /> {arrow} <Tag label={b} side="b" />{" "}
          <span class="caption">{groupOf(group)}</span>
        </p>
        <p class="hint">
          {lines(a_at.first, isPooled, a_at.count)} {arrow}{" "}
          {lines(b_at.first, isPooled, b_at.count)}
        </p>
      </li>
    );
    return some.length > 0 && <ul class="pairs">{some.map(item)}</ul>;
  };
  return (
    <>
      <div class="heading">
        <h2>{pairs.count > 0 ? say.found(pairs.count) : say.none}</h2>
        {pairs.count + zero_pairs.count > 0 && (
          <Button text={words.check.download.pairs} click={download} />
        )}
      </div>
      <p class="subtitle">{pairs.count > 0 ? meaning : say.noneMeaning}</p>
      {caveat}
      {list(pairs.first, "↔")}
      {zero_pairs.count > 0 && <h3>{say.zero(zero_pairs.count)}</h3>}
      {list(zero_pairs.first, "→")}
      <p class="hint">
        {say.read(audit.distinct, audit.cells, audit.skipped)}
        {worksheets && say.from(worksheets)}
      </p>
    </>
  );
}
