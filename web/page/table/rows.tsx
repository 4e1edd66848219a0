// Some rows of the user's table, as a table.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choice } from "../fields";
import type { Row } from "../jobs";
import { shortened } from "../text";
import { words } from "../words";
import { folded } from "./columns";

export type MarkedRow = Row & { mark?: "suspect" | "probable"; isAfterGap?: boolean };

interface RowsProps {
  /** What a screen reader calls them. */
  name: string;
  columns: Choice[];
  /** The columns of labels. */
  labels: string[];
  /** The columns to show, if not all. */
  only?: string[];
  rows: MarkedRow[];
}

export function Rows({ name, columns, labels, only, rows }: RowsProps) {
  const frame = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // In a wide table, the chosen column may be out of sight.
    const chosen = frame.current?.querySelector<HTMLElement>("th.label");
    if (!chosen || !frame.current) return;
    frame.current.scrollLeft =
      chosen.offsetLeft + 2 * chosen.offsetWidth - frame.current.clientWidth;
  }, [labels[0]]);
  const isAmong = (names: string[], { value }: Choice) =>
    names.some((name) => folded(name) === folded(value));
  const shown = columns
    .map((column, index) => ({ ...column, index, kind: isAmong(labels, column) ? "label" : "" }))
    .filter((column) => !only || isAmong(only, column));
  const row = ({ line, cells, mark, isAfterGap }: MarkedRow) => (
    <tr key={line} class={`${mark ?? ""} ${isAfterGap ? "after-gap" : ""}`}>
      <th scope="row">
        {line}
        {mark && <span class="unseen">{words.file.marks[mark]}</span>}
      </th>
      {shown.map(({ index, kind }) => (
        <td key={index} class={kind}>
          {kind === "label" ? cells[index] : shortened(cells[index] ?? "", 41)}
        </td>
      ))}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll sideways, and so the keyboard must reach it
    <fieldset class="rows" aria-label={name} tabIndex={0} ref={frame}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.file.line}</th>
            {shown.map(({ index, text, kind }) => (
              <th key={index} scope="col" class={kind}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
    </fieldset>
  );
}
