// The field for files of corrections. It holds them only until they have become verdicts.

import { FileButton, FileList, Group } from "../fields";
import { Encodings } from "../table/encodings";
import type { Table } from "../table/state";
import { words } from "../words";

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
