// The rows of the user's table at some places, so that a record can be judged where it stands.

import { useAnswer } from "../answers";
import type { Excerpt, Place } from "../jobs";
import { words } from "../words";
import { columnsOf } from "./columns";
import { type MarkedRow, Rows } from "./rows";
import type { Table } from "./state";

/** Of a table with more columns than this, only the chosen ones are shown. */
const NARROW_TABLE = 7;

export interface Surroundings {
  table: Table;
  excerpts: Excerpt[];
  /** The columns that play a part. */
  chosen: string[];
}

/** The rows take a second reading of the file, for which a report need not wait. */
export function useSurroundings(table: Table, places: Place[], waits: boolean): Surroundings {
  const { source, files } = table;
  const lines = places.map(({ line }) => line);
  const around = useAnswer(
    source &&
      lines.length > 0 && { job: "preview", settings: { ...source, lines }, files: { files } },
    waits,
  );
  const chosen = Object.values(table.values.columns).flat();
  return { table, excerpts: around.latest?.outcome.report ?? [], chosen };
}

export function isInTable(place: Place, table: Pick<Place, "file" | "worksheet">): boolean {
  return place.file === table.file && (place.worksheet ?? null) === (table.worksheet ?? null);
}

interface AroundProps {
  surroundings: Surroundings;
  /** The rows to show, and those of them whose neighbours are shown too. */
  shown: Place[];
  withNeighbours?: Place[];
  /** The rows that are in question, and those that have the probable label. */
  suspect: Place[];
  probable?: Place[];
}

export function RowsAround(props: AroundProps) {
  const { surroundings, shown, withNeighbours = [], suspect, probable = [] } = props;
  const { table, excerpts, chosen } = surroundings;
  const ofTable = (excerpt: Excerpt) => {
    const isOn = (places: Place[], line: number, within = 0) =>
      places.some((place) => isInTable(place, excerpt) && Math.abs(place.line - line) <= within);
    const kept = excerpt.rows.filter(
      ({ line }) => isOn(withNeighbours, line, 1) || isOn(shown, line),
    );
    if (kept.length === 0) return null;
    const rows = kept.map((row, i): MarkedRow => {
      const otherMark = isOn(probable, row.line) ? "probable" : undefined;
      const mark = isOn(suspect, row.line) ? "suspect" : otherMark;
      return { ...row, mark, isAfterGap: row.line > (kept[i - 1]?.line ?? row.line) + 1 };
    });
    const columns = columnsOf(excerpt, table.isNumbered);
    const only = columns.length > NARROW_TABLE ? chosen : undefined;
    const name = [excerpt.file, excerpt.worksheet].filter(Boolean).join(": ");
    return (
      <div key={name}>
        {table.chosen[1] && <p class="hint">{name}</p>}
        <Rows name={words.file.ownRows} labels={table.labels.value} {...{ columns, only, rows }} />
      </div>
    );
  };
  return <div class="neighbours">{excerpts.map(ofTable)}</div>;
}
