// Fields. Each is named after a job's setting, and shows the notes on it.

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Bound, ListedOrOwn, Setting } from "./form";
import { Button, Notes, useNotes } from "./notes";
import type { ColumnField } from "./table/columns";
import type { Upload } from "./uploads";
import { words } from "./words";

export interface Choice {
  value: string;
  text: string;
}

interface Look {
  hint?: string;
  wide?: boolean;
}

type Named = Look & Pick<Bound<unknown>, "setting" | "place">;

/** A choice in a menu. No job takes it as a value. */
const OWN = "\0own";

export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function choices(texts: Record<string, string>): Choice[] {
  return Object.entries(texts).map(([value, text]) => ({ value, text }));
}

/** What ties a control to its hint and notes, and those themselves. */
function useDescription({ setting, place, hint }: Named) {
  const [id, notes] = [useId(), useNotes(place ?? setting)];
  const isInvalid = notes.some(({ level }) => level === "error");
  const control = { id, "aria-describedby": `${id}-notes`, "aria-invalid": isInvalid || undefined };
  const description = (
    <div id={`${id}-notes`}>
      <Notes notes={notes} />
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
  return { control, description };
}

type Control = ReturnType<typeof useDescription>["control"];

function Field(props: Named & { children: (to: Control) => ComponentChildren }) {
  const { control, description } = useDescription(props);
  return (
    <div class={props.wide ? "field wide" : "field"}>
      <label for={control.id}>{words.settings[props.setting]}</label>
      {props.children(control)}
      {description}
    </div>
  );
}

/** A field of several controls. */
export function Group(props: Named & { children: ComponentChildren }) {
  const { control, description } = useDescription(props);
  return (
    <fieldset class={props.wide ? "field wide" : "field"} {...control}>
      <legend>{words.settings[props.setting]}</legend>
      {props.children}
      {description}
    </fieldset>
  );
}

export function Text(props: Bound<string> & Look & { placeholder?: string; isNumber?: boolean }) {
  return (
    <Field {...props}>
      {(control) => (
        <input
          type="text"
          value={props.value}
          placeholder={props.placeholder}
          inputMode={props.isNumber ? "numeric" : undefined}
          onInput={({ currentTarget }) => props.change(currentTarget.value)}
          {...AS_TYPED}
          {...control}
        />
      )}
    </Field>
  );
}

interface SelectProps extends Partial<Control> {
  options: Choice[];
  value: string;
  change: (value: string) => void;
  "aria-label"?: string;
}

export function Select({ options, value, change, ...attributes }: SelectProps) {
  return (
    <select
      value={value}
      onChange={({ currentTarget }) => change(currentTarget.value)}
      {...attributes}
    >
      {options.map(({ value, text }) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Menu(props: Bound<string> & Look & { options: Choice[] }) {
  const { options, value, change } = props;
  return (
    <Field {...props}>{(control) => <Select {...{ options, value, change }} {...control} />}</Field>
  );
}

/** Any number of columns, in order: a menu for each, and always one more. Or just one, if `isSingle`. */
export function Menus(props: ColumnField & Look & { isSingle?: boolean }) {
  const all = props.isSingle ? [props.value[0] ?? ""] : [...props.value, ""];
  const name = words.settings[props.setting];
  const isGone = (chosen: string) => chosen && props.options.every((it) => it.value !== chosen);
  const menu = (chosen: string, i: number) => (
    <Select
      key={i}
      aria-label={props.isSingle ? name : `${name} ${i + 1}`}
      options={[
        { value: "", text: i > 0 && !chosen ? words.another : words.none },
        ...(isGone(chosen) ? [{ value: chosen, text: words.file.gone(chosen) }] : []),
        ...props.options,
      ]}
      value={chosen}
      change={(value) => props.change([...new Set(all.with(i, value).filter(Boolean))])}
    />
  );
  return (
    <Group {...props}>
      <div class="menus">{all.map(menu)}</div>
    </Group>
  );
}

/** The choice in a menu that opens a box to type in. */
interface Own {
  text: string;
  example: string;
  hint: string;
}

export function MenuOrOwn(props: Bound<ListedOrOwn> & Look & { options: Choice[]; own: Own }) {
  const { value, change, own } = props;
  const choose = (text: string) =>
    change(text === OWN ? { text: own.example, isOwn: true } : { text, isOwn: false });
  const options = [...props.options, { value: OWN, text: own.text }];
  return (
    <Field {...props}>
      {(control) => (
        <>
          <Select
            options={options}
            value={value.isOwn ? OWN : value.text}
            change={choose}
            {...control}
          />
          {value.isOwn && (
            <div class="own">
              <input
                type="text"
                aria-label={own.text}
                value={value.text}
                onInput={({ currentTarget }) => change({ text: currentTarget.value, isOwn: true })}
                {...AS_TYPED}
              />
              <p class="hint">{own.hint}</p>
            </div>
          )}
        </>
      )}
    </Field>
  );
}

export function Glyphs(props: Bound<ListedOrOwn> & Look) {
  const options = choices(words.presets);
  return <MenuOrOwn {...props} options={options} own={words.ownGlyphs} hint={words.hints.glyphs} />;
}

export function Tick(props: Bound<boolean> & Look) {
  const { setting, value, change } = props;
  const { control, description } = useDescription(props);
  return (
    <div class="field wide">
      <label class="tick">
        <input type="checkbox" checked={value} onChange={() => change(!value)} {...control} />
        {words.settings[setting]}
      </label>
      {description}
    </div>
  );
}

/** Settings that few need. Those of `fields` that are in force are named, even while it is closed. */
export function More(props: {
  fields: { setting: Setting; value: string | boolean | string[] }[];
  children: ComponentChildren;
}) {
  const inForce = props.fields
    .filter(({ value }) => value && String(value))
    .map((it) => words.settings[it.setting]);
  return (
    <details class="more">
      <summary>
        {words.moreSettings}
        {inForce.length > 0 && <mark>{words.inForce(inForce)}</mark>}
      </summary>
      <div class="fields">{props.children}</div>
    </details>
  );
}

/** A button that opens the browser's dialogue for files. */
export function FileButton(props: {
  text: string;
  chosen: (files: File[]) => void;
  kind?: string;
}) {
  const input = useRef<HTMLInputElement>(null);
  const change = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    // The same file can then be chosen again, once it is mended.
    currentTarget.value = "";
    if (files.length > 0) props.chosen(files);
  };
  return (
    <>
      <input type="file" multiple hidden ref={input} onChange={change} />
      <Button text={props.text} kind={props.kind} click={() => input.current?.click()} />
    </>
  );
}

/** The names of some files, each with a button that takes it away. */
export function FileList({
  files,
  change,
}: {
  files: Upload[];
  change: (files: Upload[]) => void;
}) {
  const item = (file: Upload) => (
    <li key={file.id}>
      <b>{file.name}</b>
      <button
        type="button"
        aria-label={words.file.remove(file.name)}
        onClick={() => change(files.filter((other) => other !== file))}
      >
        ×
      </button>
    </li>
  );
  return files.length > 0 ? <ul class="files">{files.map(item)}</ul> : null;
}

export function Intro({ title, lede }: { title: string; lede: string }) {
  return (
    <div class="intro">
      <h1 tabIndex={-1}>{title}</h1>
      <p class="lede">{lede}</p>
    </div>
  );
}
