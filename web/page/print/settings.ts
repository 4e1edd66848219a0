// The values of Print's fields, and the request that they make.

import { items, numberIn } from "../controls";
import type { ListSettings, SheetSettings, SourceSettings } from "../jobs";
import { NO_TABLE } from "../table";

/** The choice of paper under which a grid is described. Under "" labels are tiled. */
export const OWN_STOCK = "own";

export const values = {
  ...NO_TABLE,
  source: "set" as "set" | "file",
  set: "1..300",
  pattern: "",
  except: "",
  only: "",
  from: "",
  skip: "",
  take: "",
  glyphs: "",
  column: "",
  caption: "",
  title: "",
  mark: "underline",
  font: undefined as File | undefined,
  font_name: "",
  stock: "",
  page: "a4",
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

export type Values = typeof values;

export function isSet(): boolean {
  return values.source === "set";
}

export function isFile(): boolean {
  return values.source === "file";
}

export function isDeck(): boolean {
  return isSet() && values.only === "cards";
}

export function isNamedStock(): boolean {
  return values.stock !== "" && values.stock !== OWN_STOCK;
}

export function listSettings(): ListSettings {
  const { glyphs, skip, take } = values;
  if (isFile()) {
    return { items: [], pattern: [], except: [], only: "", from: "", glyphs, skip, take };
  }
  const { pattern, only, from } = values;
  const [set, except] = [items(values.set), items(values.except)];
  return { items: set, pattern: pattern ? [pattern] : [], except, only, from, glyphs, skip, take };
}

/** A field that is out of view keeps its value, but has no say. */
export function sheetSettings(labels: SourceSettings | null): SheetSettings {
  const when = (isInView: boolean, value: string) => (isInView ? value : "");
  const hasGrid = values.stock === OWN_STOCK;
  return {
    ...listSettings(),
    ...labels,
    caption: when(labels !== null, values.caption),
    title: when(!isDeck(), values.title),
    mark: when(!isDeck(), values.mark),
    font_name: when(values.font !== undefined, values.font_name),
    stock: when(isNamedStock(), values.stock),
    page: when(!isNamedStock(), values.page),
    size: when(!isNamedStock(), values.size),
    grid: when(hasGrid, values.grid),
    pitch: when(hasGrid, values.pitch),
    origin: when(hasGrid, values.origin),
    round: !isNamedStock() && values.round,
    outline: values.outline,
    start_at: numberIn(values.start_at),
    copies: numberIn(values.copies),
    stack: values.stack,
    offset: values.offset,
  };
}
