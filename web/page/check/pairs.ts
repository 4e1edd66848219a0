// The labels that can be taken for each other.

import { type Child, h, shortened } from "../dom";
import type { Audit, Pair } from "../jobs";
import { words } from "../words";
import { type Context, caveat, groupOf, lines, tag } from "./verdict";

export function pairsReport(audit: Audit, context: Context & { asksForEvidence: boolean }): Child {
  const say = words.check.pairs;
  const { pairs, zero_pairs } = audit;
  const heading = h("h2", {}, pairs.count > 0 ? say.found(pairs.count) : say.none);
  const meaning = context.asksForEvidence ? say.askForEvidence : say.meaning;
  const worksheets = audit.worksheets.map((name) => shortened(name, 41)).join(", ");
  return [
    h("div.heading", {}, heading, pairs.count + zero_pairs.count > 0 && context.downloads),
    h("p.subtitle", {}, pairs.count > 0 ? meaning : say.noneMeaning),
    caveat(audit.doubtful, context),
    list(pairs.first, "↔"),
    zero_pairs.count > 0 && [h("h3", {}, say.zero(zero_pairs.count)), list(zero_pairs.first, "→")],
    h(
      "p.hint",
      {},
      say.read(audit.distinct, audit.cells, audit.skipped),
      worksheets && say.from(worksheets),
    ),
  ];
}

function list(pairs: Pair[], arrow: string): Child {
  const item = ({ a, b, group, a_at, b_at }: Pair) =>
    h(
      "li",
      { tabindex: -1 },
      h(
        "p",
        {},
        tag(a, "a"),
        ` ${arrow} `,
        tag(b, "b"),
        " ",
        h("span.caption", {}, groupOf(group)),
      ),
      h("p.hint", {}, `${lines(a_at.first, a_at.count)} ${arrow} ${lines(b_at.first, b_at.count)}`),
    );
  return pairs.length > 0 && h("ul.pairs", {}, pairs.map(item));
}
