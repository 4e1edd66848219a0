// Print's state, and the requests that follow from it.

import { useLayoutEffect } from "preact/hooks";
import { refusal, UNCHOSEN, unlessFilled, unlessNumber, useForm } from "../form";
import type { ListSettings, SheetSettings } from "../jobs";
import { useTable } from "../table/state";
import { items, numberIn, unlessEmpty } from "../text";
import { words } from "../words";

/** The choice of paper under which a grid is described. Under "" labels are tiled. */
export const OWN_STOCK = "own";

/** Which part of the labels is printed. It means nothing for other labels. */
const WHOLE = { skip: "", take: "" };

const AT_FIRST = {
  ...WHOLE,
  source: "set" as "set" | "file",
  set: "1..300",
  pattern: "",
  except: "",
  check_digit: false,
  issued_column: "",
  only: "",
  from: "",
  glyphs: UNCHOSEN,
  column: "",
  caption: "",
  title: "",
  mark: "underline",
  font: [] as File[],
  font_name: "",
  stock: "",
  page: UNCHOSEN,
  size: "63x38mm",
  grid: "3x7",
  pitch: "",
  origin: "",
  round: false,
  outline: false,
  start_at: "",
  copies: "",
  stack: false,
  offset: "",
};

export type PrintState = ReturnType<typeof usePrint>;

export function usePrint(dropped: File[] | undefined) {
  const form = useForm(AT_FIRST);
  const { values, field } = form;
  const table = useTable(() => form.set({ ...WHOLE, source: "file" }));
  const issued = useTable();
  const chooseSource = (source: typeof values.source) => form.set({ ...WHOLE, source });
  const addFonts = (more: File[]) => form.set({ font: [...values.font, ...more] });
  useLayoutEffect(() => {
    const fonts = dropped?.filter(({ name }) => /\.(ttf|otf|ttc)$/i.test(name)) ?? [];
    const tables = dropped?.filter((file) => !fonts.includes(file)) ?? [];
    if (fonts.length > 0) addFonts(fonts);
    if (tables.length > 0) table.open(tables);
  }, [dropped]);

  // A field that is out of view keeps its value, but has no say.
  const isSet = values.source === "set";
  const isDeck = isSet && values.only === "cards";
  const hasGrid = values.stock === OWN_STOCK;
  const isNamedStock = values.stock !== "" && !hasGrid;
  const when = (isInView: boolean, value: string) => (isInView ? value.trim() : "");
  /** The one table that is in view, and its column of labels. */
  const inView = isSet ? issued : table;
  const column = inView.offered([isSet ? values.issued_column : values.column]);
  const source = inView.source(column);

  const listRefusal = inView.refusal ?? unlessFilled(field("glyphs"));
  const isChosen = source || (isSet && issued.files.length === 0);
  const part = { glyphs: values.glyphs.text, skip: values.skip.trim(), take: values.take.trim() };
  const ofSet: ListSettings = {
    ...part,
    items: items(values.set),
    pattern: unlessEmpty(values.pattern),
    except: items(values.except),
    check_digit: values.check_digit,
    issued: source ?? {},
    only: values.only,
    from: values.from.trim(),
  };
  const caption = table.isList ? "" : (table.offered([values.caption])[0] ?? "");
  const settings: SheetSettings = {
    ...(isSet ? ofSet : { ...part, ...source, caption, issued: {} }),
    title: when(!isDeck, values.title),
    mark: when(!isDeck, values.mark),
    font_name: values.font.length > 0 ? values.font_name.split(/[,;]/).flatMap(unlessEmpty) : [],
    stock: when(isNamedStock, values.stock),
    page: when(!isNamedStock, values.page.text),
    size: when(!isNamedStock, values.size),
    grid: when(hasGrid, values.grid),
    pitch: when(hasGrid, values.pitch),
    origin: when(hasGrid, values.origin),
    round: !isNamedStock && values.round,
    outline: values.outline,
    start_at: numberIn(values.start_at),
    copies: numberIn(values.copies),
    stack: values.stack,
    offset: values.offset.trim(),
  };
  const paperRefusal =
    unlessFilled(field("page")) ??
    (!settings.size ? refusal("size", words.fillIn) : undefined) ??
    (hasGrid && !settings.grid ? refusal("grid", words.fillIn) : undefined);
  const sheetRefusal =
    listRefusal ??
    unlessNumber(field("start_at")) ??
    unlessNumber(field("copies")) ??
    (isNamedStock ? undefined : paperRefusal);
  const files = { [isSet ? "issued" : "labels"]: inView.files };
  return {
    ...{ form, table, issued, inView, column, chooseSource, addFonts },
    ...{ isSet, isDeck, hasGrid, isNamedStock },
    refusal: sheetRefusal,
    list: isSet && isChosen && !listRefusal && { settings: ofSet, files },
    sheet: isChosen && !sheetRefusal && { settings, files: { ...files, font: values.font } },
  };
}
