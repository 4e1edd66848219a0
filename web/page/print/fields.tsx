// Print's fields for the labels, for the paper and for the look of a label.

import { useAnswer } from "../answers";
import { Zone } from "../drops";
import {
  choices,
  FileButton,
  FileList,
  Glyphs,
  Group,
  Menu,
  MenuOrOwn,
  Menus,
  More,
  Text,
  Tick,
} from "../fields";
import { LabelMenus, Picker } from "../table/picker";
import { words } from "../words";
import { OWN_STOCK, type PrintState } from "./settings";

const SAMPLE = `tag,tree
101,Quercus robur
106,Fagus sylvatica
118,Betula pendula
160,Acer campestre
169,Alnus glutinosa
186,Tilia cordata
234,Ilex aquifolium
609,Taxus baccata
680,Sorbus aucuparia
`;

export function WhichLabels({ state }: { state: PrintState }) {
  const say = words.print;
  const { values, field } = state.form;
  const chip = (source: typeof values.source) => (
    <label class="chip">
      <input
        type="radio"
        name="source"
        checked={values.source === source}
        onChange={() => state.chooseSource(source)}
      />
      <span>{say.sources[source]}</span>
    </label>
  );
  return (
    <section class="panel">
      <div class="heading">
        <h2>{say.labels}</h2>
        <div class="chips" role="radiogroup" aria-label={say.labels}>
          {chip("set")}
          {chip("file")}
        </div>
      </div>
      {state.isSet ? <OfSet state={state} /> : <OfFile state={state} />}
      <div class="fields">
        <Text {...field("skip")} placeholder="0" />
        <Text {...field("take")} placeholder={say.all} />
        <Glyphs {...field("glyphs")} wide />
      </div>
      {state.isSet && (
        <More fields={[field("pattern"), field("except"), field("from")]}>
          <Text {...field("pattern")} hint={words.hints.pattern} />
          <Text {...field("except")} />
          <Text {...field("from")} />
        </More>
      )}
    </section>
  );
}

function OfSet({ state: { form, issued, drops } }: { state: PrintState }) {
  const say = words.print;
  const { field } = form;
  return (
    <>
      <div class="fields">
        <Text {...field("set")} hint={words.hints.set} wide />
        <Menu {...field("only")} options={choices(say.only)} wide />
        <Tick {...field("check_digit")} hint={say.hints.check_digit} />
      </div>
      <Zone drops={drops} table="issued">
        <h3>{words.settings.issued}</h3>
        <p class="hint">{say.hints.issued}</p>
        <Picker table={issued} drops={drops} />
        <div class="fields">
          <LabelMenus table={issued} hint={words.hints.issued_column} />
        </div>
      </Zone>
    </>
  );
}

function OfFile({ state: { table, caption, drops } }: { state: PrintState }) {
  const open = () => table.openSample("trees.csv", SAMPLE, { column: ["tag"], caption: ["tree"] });
  const hasCaption = table.chosen[0] && (!table.isList || caption.value.length > 0);
  return (
    <Zone drops={drops} table="labels">
      <Picker table={table} drops={drops} sample={{ open, replacesWork: table.isOwn }} />
      <div class="fields">
        <LabelMenus table={table} />
        {hasCaption && <Menus {...caption} />}
      </div>
    </Zone>
  );
}

export function WhichPaper({ state: { form, hasGrid, isNamedStock } }: { state: PrintState }) {
  const say = words.print;
  const { field } = form;
  const stocks = useAnswer({ job: "stocks", settings: {} }).latest?.outcome.report ?? [];
  const papers = [
    { value: "", text: say.plainPaper },
    ...stocks.map(({ name, description }) => ({ value: name, text: `${name} · ${description}` })),
    { value: OWN_STOCK, text: say.ownStock },
  ];
  const pages = choices({ "": say.usualPage, a4: "A4", a5: "A5", letter: "Letter" });
  const round = isNamedStock ? [] : [field("round")];
  return (
    <section class="panel">
      <h2>{say.paper}</h2>
      <div class="fields">
        <Menu {...field("stock")} options={papers} wide />
        {!isNamedStock && <MenuOrOwn {...field("page")} options={pages} own={say.ownPage} />}
        {!isNamedStock && <Text {...field("size")} hint={say.hints.size} />}
        {hasGrid && <Text {...field("grid")} />}
        {hasGrid && <Text {...field("pitch")} hint={say.hints.pitch} />}
        {hasGrid && <Text {...field("origin")} hint={say.hints.origin} />}
      </div>
      <More
        fields={[field("start_at"), field("offset"), ...round, field("outline"), field("stack")]}
      >
        <Text {...field("start_at")} isNumber placeholder="1" hint={say.hints.start_at} />
        <Text {...field("offset")} placeholder="0,0mm" hint={say.hints.offset} />
        {!isNamedStock && <Tick {...field("round")} />}
        <Tick {...field("outline")} />
        <Tick {...field("stack")} />
      </More>
    </section>
  );
}

export function HowTheyLook({ state: { form, isDeck, addFonts } }: { state: PrintState }) {
  const say = words.print;
  const { values, field } = form;
  return (
    <section class="panel">
      <h2>{say.look}</h2>
      <div class="fields">
        {!isDeck && <Menu {...field("mark")} options={choices(say.marks)} />}
        {!isDeck && <Text {...field("title")} />}
        <Text {...field("copies")} isNumber placeholder="1" />
        <Group setting="font" hint={say.hints.font} wide>
          <div class="buttons">
            <FileButton text={say.chooseFont} chosen={addFonts} />
            <FileList files={values.font} change={(font) => form.set({ font, font_name: "" })} />
          </div>
        </Group>
        {values.font.length > 0 && <Text {...field("font_name")} hint={say.hints.font_name} wide />}
      </div>
    </section>
  );
}
