// Print's state, and the requests that follow from it.

import { useDrops } from "../drops";
import { refusal, UNCHOSEN, unlessFilled, unlessNumber, useForm } from "../form";
import type { ListSettings, SheetSettings } from "../jobs";
import { unlessOffered } from "../table/columns";
import { useTable } from "../table/state";
import { items, numberIn, unlessEmpty } from "../text";
import { type Upload, uploaded } from "../uploads";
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
  only: "",
  from: "",
  glyphs: UNCHOSEN,
  title: "",
  mark: "underline",
  font: [] as Upload[],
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
  const table = useTable("labels", () => form.set(WHOLE));
  const issued = useTable("issued");
  // A field that is out of view keeps its value, but has no say.
  const isSet = values.source === "set";
  const chooseSource = (source: typeof values.source) => form.set({ ...WHOLE, source });
  const addFonts = (more: File[]) => form.set({ font: uploaded(more, values.font) });
  const openLabels = (files: File[]) => {
    table.open(files);
    chooseSource("file");
  };
  // Last year's tags must not be printed because they were dropped beside their zone.
  const drops = useDrops(
    {
      labels: { open: openLabels, add: table.add },
      issued,
      font: { open: addFonts, add: addFonts },
    },
    dropped,
    isSet ? ["labels", "issued"] : ["labels"],
  );

  const isDeck = isSet && values.only === "cards";
  const hasGrid = values.stock === OWN_STOCK;
  const isNamedStock = values.stock !== "" && !hasGrid;
  const when = (isInView: boolean, value: string) => (isInView ? value.trim() : "");
  const inView = isSet ? issued : table;
  const { source } = inView;
  const caption = table.choice("caption");
  const columns = isSet ? [issued.labels] : [table.labels, caption];

  const listRefusal = (source && unlessOffered(columns)) ?? unlessFilled(field("glyphs"));
  const isChosen = !drops.isPending && (source || (isSet && issued.files.length === 0));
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
  const settings: SheetSettings = {
    ...(isSet ? ofSet : { ...part, ...source, caption: caption.value, issued: {} }),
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
  const files = { [inView.role]: inView.files };
  return {
    ...{ form, table, issued, inView, caption, drops, chooseSource, addFonts },
    ...{ isSet, isDeck, hasGrid, isNamedStock },
    refusal: sheetRefusal,
    list: isSet && isChosen && !listRefusal && { settings: ofSet, files },
    sheet: isChosen && !sheetRefusal && { settings, files: { ...files, font: values.font } },
  };
}
