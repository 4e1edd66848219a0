// The panels of Readings: what was written down, the labels that exist, and how the two are compared.

import { Zone } from "../drops";
import { Glyphs, Menus, More, Text, Tick } from "../fields";
import { LabelMenus, Picker } from "../table/picker";
import { CorrectionsField } from "../verdicts/corrections";
import { words } from "../words";
import type { ReadingsState } from "./state";

export function WrittenDown({
  state,
  openSample,
}: {
  state: ReadingsState;
  openSample: () => void;
}) {
  const { hints } = words.readings;
  const { form, readings, drops } = state;
  return (
    <Zone drops={drops} table="readings" kind="panel">
      <h2>{words.settings.readings}</h2>
      <Picker
        table={readings}
        drops={drops}
        sample={{ open: openSample, replacesWork: state.isOwn }}
      />
      <div class="fields">
        <LabelMenus table={readings} />
        <Tick {...form.field("once")} hint={hints.once} />
        <Tick {...form.field("ocr")} hint={hints.ocr} />
      </div>
      <CorrectionsField corrections={state.corrections} />
    </Zone>
  );
}

export function Existing({ state: { form, issued, drops } }: { state: ReadingsState }) {
  const { hints, existing } = words.readings;
  return (
    <Zone drops={drops} table="issued" kind="panel">
      <h2>{existing}</h2>
      <h3>{words.settings.issued}</h3>
      <Picker table={issued} drops={drops} />
      <div class="fields">
        <LabelMenus table={issued} />
        <Text {...form.field("among")} hint={words.hints.set} wide />
        <Text {...form.field("pattern")} hint={words.hints.pattern} wide />
        <Tick {...form.field("check_digit")} hint={hints.check_digit} />
      </div>
    </Zone>
  );
}

export function Comparing({
  state: { form, readings, issued, columns },
}: {
  state: ReadingsState;
}) {
  const { hints, comparing, noneShared } = words.readings;
  if (readings.chosen.length === 0) return null;
  const roles = (["group_by", "match", "varies"] as const).filter(
    (role) => columns[role].options.length + columns[role].value.length > 0,
  );
  const areTables = [readings, issued].every(({ chosen, isList }) => chosen[0] && !isList);
  return (
    <section class="panel">
      <h2>{comparing}</h2>
      {areTables && roles.length === 0 && <p class="hint">{noneShared}</p>}
      <div class="fields">
        {roles.map((role) => (
          <Menus key={role} {...columns[role]} hint={hints[role]} />
        ))}
        <Glyphs {...form.field("glyphs")} />
      </div>
      <More fields={[form.field("missing"), form.field("accept")]}>
        <Text {...form.field("missing")} hint={hints.missing} />
        <Text {...form.field("accept")} hint={hints.accept} />
      </More>
    </section>
  );
}
