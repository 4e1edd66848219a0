// Check's fields: which columns play which part.

import { choices, Glyphs, Menu, Menus, More, Text } from "../fields";
import { LabelMenus } from "../table/picker";
import { words } from "../words";
import type { CheckState } from "./state";

export function Columns({ state: { form, table, columns } }: { state: CheckState }) {
  const { hints, dateOrders } = words.check;
  const { field } = form;
  // A column that was chosen on another worksheet must stay in view, until it is taken back.
  const hasFurther = !table.isList || Object.values(columns).some(({ value }) => value.length > 0);
  const roles = hasFurther ? (["match", "varies", "when", "group_by"] as const) : [];
  return (
    <section class="panel">
      <h2>{words.check.columns}</h2>
      <div class="fields">
        <LabelMenus table={table} hint={hints.column} />
        {roles.map((role) => (
          <Menus key={role} {...columns[role]} hint={hints[role]} />
        ))}
        <Glyphs {...field("glyphs")} />
        {hasFurther && <Menu {...field("date_order")} options={choices(dateOrders)} />}
      </div>
      {hasFurther && (
        <More fields={[columns.recapture, field("missing")]}>
          <Menus {...columns.recapture} isSingle hint={hints.recapture} />
          <Text {...field("missing")} hint={hints.missing} />
        </More>
      )}
    </section>
  );
}
