// What each job takes and gives. The crate in ../jobs has the same shapes.

export interface Jobs {
  explain: { settings: SetSettings; report: { story: Story; emptying: Emptying } };
  card: { settings: SetSettings & { label: string }; report: Card };
  preview: { settings: SourceSettings & { lines: number[] }; report: Excerpt[] };
  check: { settings: AuditSettings; report: Audit };
  pairs_csv: { settings: AuditSettings; report: null };
  suspects: { settings: AuditSettings; report: Findings };
  flagged_xlsx: { settings: AuditSettings; report: null };
  flagged_csv: { settings: AuditSettings; report: null };
  stocks: { settings: object; report: Stock[] };
  proof: { settings: SheetSettings & { shown: number }; report: Proof };
  pdf: { settings: SheetSettings; report: null };
  list: { settings: ListSettings; report: null };
}

/** A number of labels, in digits, since it may be of any size. */
type Count = string;

export interface Note {
  level: "error" | "warning";
  setting: string | null;
  pieces: (
    | { text: string }
    | { setting: [name: string, value: string | null] }
    | { job: string }
  )[];
}

export interface SetSettings {
  items: string[];
  pattern: string[];
  except: string[];
  glyphs: string;
}

export interface Story {
  labels: Count;
  pairs: Count;
  cards: Count;
  mappings: { glyph: string; turned: string }[];
  unreadable_glyphs: string[];
  example: { a: string; b: string } | null;
  why: {
    within: Count;
    same: Count;
    paired: Count;
    products: { glyphs: number; positions: number; within: string; same: string } | null;
  };
}

export type Outlines = Record<string, { path: string; advance: number }>;

export interface Card {
  label: string;
  turned: string | null;
  class: "unreadable" | "same" | "paired" | "stray" | null;
  turned_glyphs: (string | null)[];
  outlines: Outlines;
}

export interface Emptying {
  in_view: number;
  draws: Draw[];
  outlines: Outlines;
}

export interface Draw {
  a: { label: string; place: number | null };
  b: Draw["a"] | null;
  left: Count;
}

export interface SourceSettings {
  column: string[];
  field: number[];
  header_line: number | null;
  worksheet: string[];
  all_worksheets: boolean;
  encoding: string;
  extract: string;
  width: number | null;
}

export interface Excerpt {
  worksheet: string | null;
  hidden: boolean;
  is_list: boolean;
  header_line: number | null;
  columns: string[];
  rows: Row[];
}

export interface Row {
  line: number;
  cells: string[];
}

export interface AuditSettings extends SourceSettings {
  group_by: string[];
  match: string[];
  when: string[];
  date_order: string;
  glyphs: string;
  /** How many pairs or suspects to give. */
  shown: number;
}

export interface Place {
  worksheet?: string;
  line: number;
}

/** The start of a list, and the length of the whole. */
interface Start<Item> {
  count: number;
  first: Item[];
}

export interface Audit {
  cells: number;
  skipped: number;
  doubtful: number;
  distinct: number;
  worksheets: string[];
  pairs: Start<Pair>;
  zero_pairs: Start<Pair>;
}

export interface Pair {
  a: string;
  b: string;
  group: string | null;
  a_at: Start<Place>;
  b_at: Start<Place>;
}

export interface Findings {
  likely: number;
  doubtful: number;
  suspects: Start<Suspect>;
}

export type How =
  | "zeros"
  | "turned"
  | "turned-zeros"
  | "turned-but-one"
  | "changed"
  | "swapped"
  | "dropped"
  | "added"
  | "unclear"
  | "marked";

export interface Suspect {
  label: string;
  probably: string | null;
  how: How | null;
  level: "likely" | "possible";
  group: string | null;
  at: [Place, ...Place[]];
  probably_at: Place[];
  reasons: string[];
  history: string | null;
}

export interface ListSettings extends SetSettings {
  only: string;
  from: string;
  skip: string;
  take: string;
}

export interface SheetSettings extends ListSettings, Partial<SourceSettings> {
  caption: string;
  title: string;
  mark: string;
  font_name: string;
  stock: string;
  page: string;
  size: string;
  grid: string;
  pitch: string;
  origin: string;
  round: boolean;
  outline: boolean;
  start_at: number | null;
  copies: number | null;
  stack: boolean;
  offset: string;
}

export interface Stock {
  name: string;
  description: string;
}

export interface Proof {
  labels: number;
  pages: number;
  is_deck: boolean;
  /** The page that `svg` shows, from 0. */
  page: number;
  svg: string;
}
