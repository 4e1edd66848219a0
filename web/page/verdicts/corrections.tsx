// The field for files of corrections. It holds them only until they have become verdicts.

import { FileButton, FileList, Group } from "../fields";
import { Caution } from "../report";
import { Encodings } from "../table/encodings";
import type { Table } from "../table/state";
import { words } from "../words";
import type { Verdicts } from "./state";

export function CorrectionsField({ corrections }: { corrections: Table }) {
  const say = words.verdicts;
  const hint = corrections.files.length > 0 ? say.correctionsWait : say.correctionsHint;
  return (
    <div class="fields">
      <Group setting="corrections" place="corrections.files" hint={hint} wide>
        <div class="buttons">
          <FileButton text={say.addCorrections} chosen={corrections.add} />
          <FileList files={corrections.files} change={corrections.keep} />
        </div>
        <Encodings table={corrections} />
      </Group>
    </div>
  );
}

/** It stands where the result would be, whose absence must not pass for an all-clear. */
export function UnfitCorrections({ verdicts }: { verdicts: Verdicts }) {
  const { corrections, conversion, records } = verdicts;
  if (!records || corrections.files.length === 0 || conversion.isBusy) return null;
  if (conversion.outcome?.report) return null;
  return (
    <section class="panel report">
      <h2>{words.verdicts.unfit}</h2>
      <Caution text={words.verdicts.unfitMeaning} />
    </section>
  );
}
