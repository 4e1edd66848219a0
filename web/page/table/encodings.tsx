// A menu of encodings for each file that is not UTF-8. Each choice shows how it reads the file's words.

import { type Choice, Select } from "../fields";
import { Notes, useNotes } from "../notes";
import type { Upload } from "../uploads";
import { words } from "../words";
import type { Table } from "./state";

export function Encodings({ table }: { table: Table }) {
  const notes = useNotes(`${table.role}.encoding`);
  // UTF-16 with no byte order mark can't be previewed at all.
  const hasFailed = table.preview.outcome?.notes?.length && !table.values.pasted;
  const menu = (file: Upload) => {
    const bytes = table.all.find((it) => it.file === file.name && it.undecoded)?.undecoded;
    if (!bytes && !file.encoding && !hasFailed) return null;
    const change = (encoding: string) =>
      table.keep(table.files.map((it) => (it === file ? { ...it, encoding } : it)));
    const options = [{ value: "", text: words.file.unchosen }, ...encodingsFor(bytes ?? [])];
    const name = words.file.encodingOf(file.name);
    return (
      <div key={file.id} class="field">
        <b aria-hidden="true">{name}</b>
        <Select aria-label={name} options={options} value={file.encoding} change={change} />
      </div>
    );
  };
  return (
    <>
      <Notes notes={notes} />
      <div class="fields">{table.files.map(menu)}</div>
    </>
  );
}

/** Those that have no text for some of the bytes come last. */
function encodingsFor(bytes: number[]): Choice[] {
  const all = Object.entries(words.encodings).map(([value, script]) => {
    const sample = new TextDecoder(value).decode(new Uint8Array(bytes));
    return { value, text: [sample, `${script} (${value})`].filter(Boolean).join(" · ") };
  });
  const isGarbled = ({ text }: Choice) => Number(text.includes("\ufffd"));
  return all.toSorted((a, b) => isGarbled(a) - isGarbled(b));
}
