// The two panels of Readings: what was written down, and the labels that exist.

import { Zone } from "../drops";
import { Glyphs, Menus, Text, Tick } from "../fields";
import { LabelMenus, Picker } from "../table/picker";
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
        <Glyphs {...form.field("glyphs")} wide />
      </div>
    </Zone>
  );
}

export function Existing({ state: { form, issued, drops, columns } }: { state: ReadingsState }) {
  const { hints, existing } = words.readings;
  const shown = Object.values(columns).filter((it) => it.options.length + it.value.length > 0);
  return (
    <Zone drops={drops} table="issued" kind="panel">
      <h2>{existing}</h2>
      <h3>{words.settings.issued}</h3>
      <Picker table={issued} drops={drops} />
      <div class="fields">
        <LabelMenus table={issued} />
        {shown.map((field) => (
          <Menus key={field.setting} {...field} hint={hints.group_by} />
        ))}
        <Text {...form.field("among")} hint={words.hints.set} wide />
        <Text {...form.field("pattern")} hint={words.hints.pattern} wide />
        <Tick {...form.field("check_digit")} hint={hints.check_digit} />
      </div>
    </Zone>
  );
}
