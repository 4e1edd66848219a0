// The records that were probably misread, each among its neighbours.

import { type Child, h } from "../dom";
import type { Excerpt, Findings, Place, Suspect } from "../jobs";
import { columnsOf, type Rows, rowsTable } from "../rows";
import { words } from "../words";
import { type Context, caveat, groupOf, lines, tag } from "./verdict";

interface SuspectsContext extends Context {
  /** They hold the rows around `linesToShow`. */
  excerpts: Excerpt[];
  isHeadless: boolean;
  labels: string[];
  /** The columns that play a part. */
  chosen: string[];
}

const DOUBTED_SHOWN = 3;
const PROBABLE_SHOWN = 2;
const NEIGHBOURS = 1;
/** Of a table with more columns than this, only the chosen ones are shown. */
const NARROW_TABLE = 7;

export function linesToShow(suspects: Suspect[]): number[] {
  const places = suspects.flatMap((suspect) => [...firstDoubted(suspect), ...nearest(suspect)]);
  return places.map(({ line }) => line);
}

function firstDoubted({ at }: Suspect): Place[] {
  return at.slice(0, DOUBTED_SHOWN).filter(({ worksheet }) => worksheet === at[0].worksheet);
}

/** The records of the probable label that stand nearest to the first doubted one. */
function nearest({ at: [first], probably_at }: Suspect): Place[] {
  const distance = ({ line }: Place) => Math.abs(line - first.line);
  const beside = probably_at.filter(({ worksheet }) => worksheet === first.worksheet);
  return beside.sort((a, b) => distance(a) - distance(b)).slice(0, PROBABLE_SHOWN);
}

export function suspectsReport(findings: Findings, context: SuspectsContext): Child {
  const say = words.check.suspects;
  const { likely } = findings;
  const { count, first } = findings.suspects;
  const heading = h("h2", {}, count > 0 ? say.found(likely, count - likely) : say.none);
  return [
    h("div.heading", {}, heading, count > 0 && h("div.buttons", {}, context.downloads)),
    h("p.subtitle", {}, count > 0 ? say.meaning : say.noneMeaning),
    caveat(findings.doubtful, context),
    h(
      "ol.suspects",
      {},
      first.map((suspect) => item(suspect, context)),
    ),
  ];
}

function item(suspect: Suspect, context: SuspectsContext): HTMLElement {
  const say = words.check.suspects;
  const { label, probably, level, history } = suspect;
  const badge = h(`span.level.${level}`, {}, say.levels[level]);
  const facts = [lines(suspect.at), groupOf(suspect.group), suspect.how && say.how[suspect.how]];
  const verdict = probably === null ? say.isWrong : [say.isProbably, tag(probably, "b")];
  const marked = (part: string, i: number) => (i % 2 === 1 ? h("mark", {}, `[${part}]`) : part);
  const readings = history?.split(/\[(.*?)\]/).map(marked);
  const account = h(
    "div",
    {},
    h("h3", {}, tag(label, "a"), verdict, " ", badge),
    h("p.caption", {}, facts.filter(Boolean).join(" · ")),
    h(
      "ul.reasons",
      {},
      suspect.reasons.map((reason) => h("li", {}, reason)),
    ),
    readings && h("p.caption", {}, say.history, h("code", {}, readings)),
  );
  return h("li", { tabindex: -1 }, account, neighbourhood(suspect, context));
}

function neighbourhood(suspect: Suspect, context: SuspectsContext): Child {
  const name = suspect.at[0].worksheet ?? null;
  const excerpt = context.excerpts.find(({ worksheet }) => worksheet === name);
  if (!excerpt) return null;
  const isOn = (places: Place[], line: number, within = 0) =>
    places.some(
      (place) => (place.worksheet ?? null) === name && Math.abs(place.line - line) <= within,
    );
  const doubted = firstDoubted(suspect);
  const probable = nearest(suspect);
  const rows: Rows["rows"] = [];
  let previous: number | undefined;
  for (const { line, cells } of excerpt.rows) {
    if (!isOn(doubted, line, NEIGHBOURS) && !isOn(probable, line)) continue;
    const otherMark = isOn(suspect.probably_at, line) ? "probable" : undefined;
    const mark = isOn(suspect.at, line) ? "doubted" : otherMark;
    rows.push({ line, cells, mark, isAfterGap: previous !== undefined && line > previous + 1 });
    previous = line;
  }
  const columns = columnsOf(excerpt, context.isHeadless);
  const only = columns.length > NARROW_TABLE ? context.chosen : undefined;
  return rowsTable({
    name: words.check.suspects.rows,
    columns,
    labels: context.labels,
    only,
    rows,
  });
}
