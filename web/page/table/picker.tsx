// Choosing or pasting tables, a look at their first rows, and the fields for how they are read.

import { useId } from "preact/hooks";
import { useAnswer } from "../answers";
import { type Choice, FileButton, FileList, Menu, More, Text, Tick } from "../fields";
import type { Bound } from "../form";
import { Button, Notes, useNotes } from "../notes";
import { shortened } from "../text";
import { words } from "../words";
import { columnsOf, Rows } from "./rows";
import { ALL_WORKSHEETS, type Table } from "./state";

const ROWS_SHOWN = 5;
const ENCODINGS =
  "utf-16le windows-1252 windows-1250 windows-1251 macintosh gbk big5 shift_jis euc-kr";

interface PickerProps {
  table: Table;
  /** The job's setting that takes the files. */
  setting: "files" | "labels" | "readings" | "issued";
  /** The columns of labels. */
  labels: string[];
  /** What to do with chosen files, if not to open them all as tables. */
  open?: (files: File[]) => void;
  add?: (files: File[]) => void;
  trySample?: () => void;
}

export function Picker(props: PickerProps) {
  const { table, setting, labels, open = table.open, add = table.add, trySample } = props;
  const say = words.file;
  const { files, pasted } = table.form.values;
  const [pasteId, notes] = [useId(), useNotes(setting)];
  const named = pasted ? [] : files;
  const keep = (files: File[]) => (files.length > 0 ? table.form.set({ files }) : table.open([]));
  return (
    <fieldset class="picker" aria-label={words.settings[setting]}>
      <div class="ways">
        <div class="drop">
          <div class="buttons">
            <FileButton
              text={say.choose}
              chosen={open}
              kind={setting === "issued" ? "" : "primary"}
            />
            {named.length > 0 && <FileButton text={say.add} chosen={add} />}
            {trySample && <Button text={say.sample} click={trySample} />}
          </div>
          {named.length > 0 ? (
            <FileList files={named} change={keep} />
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
      <Notes notes={notes} />
      <FirstRows table={table} labels={labels} />
      {files.length > 0 && <Reading table={table} />}
    </fieldset>
  );
}

/** The menu for one column of a table. A name that the table lacks is no choice. */
export function ColumnMenu({ table, ...field }: Bound<string> & { table: Table }) {
  const options = [{ value: "", text: words.none }, ...table.columns];
  const hint = table.isList ? words.hints.list : undefined;
  return (
    <Menu {...field} value={table.offered([field.value])[0] ?? ""} options={options} hint={hint} />
  );
}

function FirstRows({ table, labels }: { table: Table; labels: string[] }) {
  const [excerpt] = table.chosen;
  if (!excerpt) return null;
  const isHeadless = table.isList ? labels.length === 0 : table.isNumbered;
  const below = isHeadless ? 0 : (excerpt.header_line ?? 0);
  const rows = excerpt.rows.filter(({ line }) => line > below).slice(0, ROWS_SHOWN);
  const name = words.file.firstRows(excerpt.worksheet ?? (table.files[1] ? excerpt.file : null));
  return (
    <>
      <Rows name={name} columns={columnsOf(excerpt, isHeadless)} labels={labels} rows={rows} />
      <p class="hint">{name}</p>
    </>
  );
}

function Reading({ table }: { table: Table }) {
  const { field } = table.form;
  const automatic = { value: "", text: words.file.automatic };
  const names = [...new Set(table.all.flatMap(({ worksheet }) => worksheet ?? []))];
  const all = { value: ALL_WORKSHEETS, text: words.file.allWorksheets };
  const lines = useHeaderLines(table);
  const encodings = [{ value: "", text: "utf-8" }, ...ENCODINGS.split(" ").map(asWritten)];
  return (
    <>
      <div class="fields">
        {(names.length > 1 || table.form.values.worksheet) && (
          <Menu {...field("worksheet")} options={[automatic, ...names.map(asWritten), all]} />
        )}
        {lines.length > 0 && <Menu {...field("header_line")} options={[automatic, ...lines]} />}
        <Tick {...field("field")} hint={words.hints.field} />
      </div>
      <More fields={[field("width"), field("extract"), field("encoding"), field("rename")]}>
        <Text {...field("width")} isNumber hint={words.hints.width} />
        <Text {...field("extract")} hint={words.hints.extract} />
        <Menu {...field("encoding")} options={encodings} />
        <Text {...field("rename")} hint={words.hints.rename} />
      </More>
    </>
  );
}

/** The rows that may be chosen as the header, each by its first cells. */
function useHeaderLines({ files, form, chosen: [first], isList, preview }: Table): Choice[] {
  const { encoding, field, header_line } = form.values;
  const hasHeader = !field && (header_line || (first && !isList));
  const tops = useAnswer(
    Boolean(hasHeader) && { job: "preview", settings: { field: [1], encoding }, files: { files } },
    preview.isBusy,
  );
  const all = tops.latest?.outcome.report ?? [];
  const top = all.find((it) => it.file === first?.file && it.worksheet === first.worksheet);
  return ((top ?? all[0])?.rows ?? []).map(({ line, cells }) => ({
    value: String(line),
    text: `${line}: ${shortened(cells.filter(Boolean).join(", "), 41)}`,
  }));
}

function asWritten(value: string): Choice {
  return { value, text: value };
}
