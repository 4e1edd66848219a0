// One reading that needs a look: what it could have been, its rows, and the user's verdict on it.

import { useState } from "preact/hooks";
import { Candidates } from "../candidates";
import { Select } from "../fields";
import type { Finding, Place } from "../jobs";
import { groupOf, lines, Tag } from "../report";
import { RowsAround, type Surroundings } from "../table/around";
import { Decision } from "../verdicts/decision";
import type { Verdicts } from "../verdicts/state";
import { placeKey } from "../verdicts/verdict";
import { words } from "../words";

const ROWS_SHOWN = 4;
/** How many of its rows can be decided one by one. */
const ROWS_OFFERED = 100;
/** How many candidates get a button. */
const CANDIDATES_OFFERED = 3;
const LEAST_BESIDE_MISPLACED = 0.05;
const ALL_ROWS = "all";

export function placesToShow({ at, places }: Finding): Place[] {
  return [at, ...places.slice(0, ROWS_SHOWN)];
}

interface FindingProps {
  finding: Finding;
  surroundings: Surroundings;
  verdicts: Verdicts;
  /** The name of the columns of groups, such as `box`. */
  groupName: string;
}

export function FindingItem({ finding, surroundings, verdicts, groupName }: FindingProps) {
  const say = words.readings;
  const { reading, status, candidates, conflicts, places, group = null } = finding;
  const isPooled = surroundings.table.files.length > 1;

  // Of a label that is read twice, one row is mostly right. Blank rows have nothing in common.
  const areApart = status === "repeated" || reading === "";
  const [picked, pick] = useState<string>();
  const rows = [
    ...(areApart ? [] : [{ value: ALL_ROWS, text: say.allRows(places.length) }]),
    ...[
      ...new Map([...places.slice(0, ROWS_OFFERED), finding.at].map((it) => [placeKey(it), it])),
    ].map(([value, place]) => ({ value, text: say.onlyRow(lines([place], isPooled)) })),
  ];
  const which =
    rows.find(({ value }) => value === picked)?.value ??
    (areApart ? placeKey(finding.at) : ALL_ROWS);
  const at = places.filter((place) => which === ALL_ROWS || placeKey(place) === which);

  const home = status === "misplaced" ? candidates[0]?.group : undefined;
  // A misplaced label is right as it stands, so a far-fetched other one gets no button.
  const least = home === undefined ? 0 : LEAST_BESIDE_MISPLACED;
  const others = candidates
    .filter(({ label, share }) => label !== reading && share >= least)
    .slice(0, CANDIDATES_OFFERED);
  return (
    <>
      <div>
        <h3>
          <Tag label={reading || say.blank} side="a" />
          {home !== undefined && say.belongs(groupName, home)}
          {conflicts && say.differs(conflicts)}{" "}
          <span class={`level ${status}`}>{say.statuses[status]}</span>
        </h3>
        <p class="caption">
          {[lines(places, isPooled), groupOf(group)].filter(Boolean).join(" · ")}
        </p>
        <Candidates candidates={candidates} telling={conflicts} />
      </div>
      <RowsAround surroundings={surroundings} shown={placesToShow(finding)} suspect={at} />
      <Decision
        verdicts={verdicts}
        subject={{ label: reading, group, at }}
        offered={[...new Set(others.map(({ label }) => label))]}
        isProbable={others[0]?.is_probable ?? false}
        before={
          places.length > 1 && (
            <Select aria-label={say.whichRows} options={rows} value={which} change={pick} />
          )
        }
      />
    </>
  );
}
