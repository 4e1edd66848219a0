// Choosing or pasting tables, a look at their first rows, and the fields for how they are read.

import { useId, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import type { Drops } from "../drops";
import { type Choice, FileButton, FileList, Menu, Menus, More, Text, Tick } from "../fields";
import { Button, Notes, useNotes } from "../notes";
import { Question } from "../question";
import { shortened } from "../text";
import { words } from "../words";
import { columnsOf } from "./columns";
import { Encodings } from "./encodings";
import { Rows } from "./rows";
import { ALL_WORKSHEETS, type Table } from "./state";

const ROWS_SHOWN = 5;
/** The lines that may be the header. A sequencer's sample sheet has dozens above it. */
const TOP_LINES = Array.from({ length: 200 }, (_, i) => i + 1);

interface PickerProps {
  table: Table;
  drops: Drops;
  sample?: {
    open: () => void;
    /** Whether it would take the place of something that the user gave. */
    replacesWork: boolean;
  };
}

export function Picker({ table, drops, sample }: PickerProps) {
  const say = words.file;
  const { role, files } = table;
  const { pasted } = table.values;
  const [pasteId, notes] = [useId(), useNotes(`${role}.files`)];
  const [isAsking, setAsking] = useState(false);
  const openSample = () => {
    setAsking(false);
    sample?.open();
  };
  const named = pasted ? [] : files;
  return (
    <fieldset class="picker" aria-label={words.settings[role]}>
      <div class="ways">
        <div class="drop">
          <div class="buttons">
            <FileButton
              text={say.choose}
              chosen={(files) => drops.take(files, role)}
              kind={role === "issued" ? "" : "primary"}
            />
            {named.length > 0 && (
              <FileButton text={say.add} chosen={(files) => drops.take(files, role, true)} />
            )}
            {sample && (
              <Button
                text={say.sample}
                click={sample.replacesWork ? () => setAsking(true) : openSample}
              />
            )}
          </div>
          {named.length > 0 ? (
            <FileList files={named} change={table.keep} />
          ) : (
            <p class="hint">{say.drop}</p>
          )}
        </div>
        <div class="field">
          <label for={pasteId}>{say.paste}</label>
          <textarea
            id={pasteId}
            rows={3}
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => table.paste(currentTarget.value)}
          />
        </div>
      </div>
      {isAsking && (
        <Question
          text={say.sampleReplaces}
          answers={[{ text: say.replace, click: openSample }]}
          cancel={() => setAsking(false)}
        />
      )}
      <Notes notes={notes} />
      <Encodings table={table} />
      <FirstRows table={table} />
      {files.length > 0 && <Reading table={table} />}
    </fieldset>
  );
}

/** The menus for a table's columns of labels. */
export function LabelMenus({ table, hint }: { table: Table; hint?: string }) {
  if (table.chosen.length === 0) return null;
  return <Menus {...table.labels} hint={table.isList ? words.hints.list : hint} />;
}

function FirstRows({ table }: { table: Table }) {
  const [excerpt] = table.chosen;
  if (!excerpt) return null;
  const labels = table.labels.value;
  const isHeadless = table.isList ? table.values.field || labels.length === 0 : table.isNumbered;
  const below = isHeadless ? 0 : (excerpt.header_line ?? 0);
  const rows = excerpt.rows.filter(({ line }) => line > below).slice(0, ROWS_SHOWN);
  const name = words.file.firstRows(excerpt.worksheet ?? (table.files[1] ? excerpt.file : null));
  return (
    <>
      <Rows name={name} columns={columnsOf(excerpt, isHeadless)} labels={labels} rows={rows} />
      <p class="hint">
        {name}
        {below > 0 && words.file.belowHeader(below)}
      </p>
    </>
  );
}

function Reading({ table }: { table: Table }) {
  const { field } = table;
  const automatic = { value: "", text: words.file.automatic };
  const names = [...new Set(table.all.flatMap(({ worksheet }) => worksheet ?? []))];
  const worksheets = names.map((value) => ({ value, text: value }));
  const all = { value: ALL_WORKSHEETS, text: words.file.allWorksheets };
  const lines = useHeaderLines(table);
  return (
    <>
      <div class="fields">
        {(names.length > 1 || table.values.worksheet) && (
          <Menu {...field("worksheet")} options={[automatic, ...worksheets, all]} />
        )}
        {lines.length > 0 && <Menu {...field("header_line")} options={[automatic, ...lines]} />}
        <Tick {...field("field")} change={table.setHeadless} hint={words.hints.field} />
      </div>
      <More fields={[field("width"), field("extract"), field("rename")]}>
        <Text {...field("width")} isNumber hint={words.hints.width} />
        <Text {...field("extract")} hint={words.hints.extract} />
        <Text {...field("rename")} hint={words.hints.rename} />
      </More>
    </>
  );
}

/** The rows that may be chosen as the header, each by its first cells. A plain list has none. */
function useHeaderLines({ files, values, chosen: [first], preview }: Table): Choice[] {
  const tops = useAnswer(
    !values.field && {
      job: "preview",
      settings: { field: [1], lines: TOP_LINES },
      files: { files },
    },
    preview.isBusy,
  );
  const all = tops.latest?.outcome.report ?? [];
  const top = all.find((it) => it.file === first?.file && it.worksheet === first.worksheet);
  const rows = (top ?? all[0])?.rows ?? [];
  if (!values.header_line && rows.every(({ cells }) => cells.filter(Boolean).length < 2)) return [];
  return rows.map(({ line, cells }) => ({
    value: String(line),
    text: `${line}: ${shortened(cells.filter(Boolean).join(", "), 41)}`,
  }));
}
