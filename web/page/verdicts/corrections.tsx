// The field for files of corrections.

import { FileButton, FileList, Group } from "../fields";
import { Encodings } from "../table/encodings";
import type { Table } from "../table/state";
import { words } from "../words";

export function CorrectionsField({ corrections }: { corrections: Table }) {
  const say = words.check;
  return (
    <div class="fields">
      <Group setting="corrections" place="corrections.files" hint={say.hints.corrections} wide>
        <div class="buttons">
          <FileButton text={say.chooseCorrections} chosen={corrections.add} />
          <FileList files={corrections.files} change={corrections.keep} />
        </div>
        <Encodings table={corrections} />
      </Group>
    </div>
  );
}
