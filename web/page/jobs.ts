// What each job takes and gives. The crate in ../jobs has the same shapes.

export interface Jobs {
  explain: { settings: SetSettings; report: { story: Story; emptying: Emptying } };
  card: { settings: SetSettings & { label: string }; report: Card };
  preview: { settings: Partial<SourceSettings> & { lines?: number[] }; report: Excerpt[] };
  check: { settings: AuditSettings & Shown; report: Audit };
  pairs_csv: { settings: AuditSettings; report: null };
  suspects: { settings: SearchSettings & Shown; report: Findings };
  flagged_xlsx: { settings: SearchSettings; report: null };
  flagged_csv: { settings: SearchSettings; report: null };
  /** The verdicts that come of some files of corrections, and of the verdicts that are given. */
  verdicts: { settings: RecordsSettings; report: JobVerdict[] };
  corrections: { settings: RecordsSettings; report: null };
  resolve: { settings: ResolveSettings & Shown; report: Resolved };
  joined_xlsx: { settings: ResolveSettings; report: null };
  joined_csv: { settings: ResolveSettings; report: null };
  answers_csv: { settings: ResolveSettings; report: null };
  stocks: { settings: object; report: Stock[] };
  proof: { settings: SheetSettings & Shown; report: Proof };
  pdf: { settings: SheetSettings; report: null };
  list: { settings: ListSettings; report: null };
}

/** How many items of a list to give, or which page of a sheet, from 0. */
interface Shown {
  shown: number;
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
  items?: string[];
  pattern?: string[];
  except?: string[];
  check_digit?: boolean;
  issued?: Partial<SourceSettings>;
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
  extract: string;
  width: number | null;
  rename: string[];
}

export interface Excerpt {
  file: string;
  worksheet: string | null;
  hidden: boolean;
  is_list: boolean;
  header_line: number | null;
  columns: string[];
  rows: Row[];
  /** If its file needs to be told its encoding, some of its words as bytes. */
  undecoded: number[] | null;
}

export interface Row {
  line: number;
  cells: string[];
}

export interface AuditSettings extends SourceSettings {
  group_by: string[];
  glyphs: string;
}

export interface SearchSettings extends AuditSettings {
  match: string[];
  varies: string[];
  when: string[];
  recapture: string;
  date_order: string;
  missing: string[];
  verdicts?: JobVerdict[];
}

/** The settings of one of the two jobs that take verdicts. */
export type RecordsSettings =
  (SearchSettings & { of: "suspects" }) | (ResolveSettings & { of: "resolve" });

export interface JobVerdict extends Place {
  group: string | null;
  /** The label as it was written down. */
  was: string;
  /** The right label, as it would be typed in a file of corrections. */
  correct: string;
  why: string;
}

export interface Place {
  file: string;
  worksheet?: string | null;
  column: string;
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
  /** How many suspects have the level `conflict`. */
  conflicts: number;
  /** Each column that has a conflict, and how many labels have one in it. */
  conflict_columns: [name: string, labels: number][];
  measurements: string[];
  corrected: number;
  confirmed: number;
  doubtful: number;
  suspects: Start<Suspect>;
}

export type How =
  | "as-read"
  | "look-alike"
  | "turned-look-alike"
  | "zeros"
  | "turned"
  | "turned-zeros"
  | "turned-but-one"
  | "changed"
  | "swapped"
  | "dropped"
  | "added"
  | "unclear"
  | "marked"
  | "spelled"
  | "two-slips";

export interface Suspect {
  label: string;
  probably: string | null;
  how: How | null;
  level: "likely" | "conflict" | "possible";
  group: string | null;
  at: [Place, ...Place[]];
  other_at: Place[];
  probably_at: Place[];
  candidates: Candidate[];
  conflicts: string[];
  reasons: string[];
  weights: number[];
  history: string | null;
}

export interface ResolveSettings extends SourceSettings {
  issued: Partial<SourceSettings>;
  among: string[];
  pattern: string[];
  check_digit: boolean;
  group_by: string[];
  match: string[];
  varies: string[];
  missing: string[];
  once: boolean;
  accept: number | null;
  join: boolean;
  ocr: boolean;
  verdicts?: JobVerdict[];
  glyphs: string;
}

export interface Resolved {
  /** How many readings are ok. The others are in one of the four lists. */
  ok: number;
  open: FindingList;
  accepted: FindingList;
  /** They exist, and so do their turns. */
  probably_right: FindingList;
  /** They have verdicts, but are not ok for all that. */
  decided: FindingList;
  absent: Start<{ candidates: [ListedCandidate]; group?: string }>;
  /** Whether one of the open readings is no label, and has a probable candidate. */
  has_probable: boolean;
}

interface FindingList extends Start<Finding> {
  /** How many rows they have in all. */
  rows: number;
}

/** One reading that is not ok, with all the rows that have it. */
export interface Finding {
  reading: string;
  status:
    | "turned"
    | "ambiguous"
    | "near"
    | "unknown"
    | "repeated"
    | "conflict"
    | "misplaced"
    | "accepted";
  candidates: ListedCandidate[];
  conflicts?: string[];
  group?: string;
  places: [Place, ...Place[]];
  /** The row that is likeliest another label. */
  at: Place;
}

export interface Candidate {
  label: string;
  how: How;
  share: number;
  /** The group in which it is listed, if that is not the reading's own. */
  group?: string;
}

export type ListedCell = [column: string, text: string];

export interface ListedCandidate extends Candidate {
  /** The other cells of its row in the list. */
  listed: ListedCell[];
  is_probable: boolean;
}

export interface ListSettings extends SetSettings {
  only?: string;
  from?: string;
  skip: string;
  take: string;
}

export interface SheetSettings extends ListSettings, Partial<SourceSettings> {
  caption?: string[];
  title: string;
  mark: string;
  font_name: string[];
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
