//! Every value of the models of `suspects` and `resolve` that was tuned, and not learned from the user's table.
//!
//! They were chosen on the tables that `docs/suspects.md` and `docs/resolve.md` name. The shares of the ways of
//! misreading are counts of documented errors, and stand in `misreading/shares.rs`.

// How labels go wrong.

/// The prior share of records at which an error begins. It counts as one error seen in 200 records.
pub const ERROR_RATE: f64 = 1.0 / 200.0;
/// A cap on the learned rate. A higher rate would mean that the model does not fit the table.
pub const HIGHEST_RATE: f64 = 1.0 / 50.0;
/// About this share of errors leave enough of a trace to be found, and so to be counted in the rate.
pub const FOUND: f64 = 0.6;
/// The share of misreads whose individual never has a record with its right label.
pub const NEVER_RIGHT: f64 = 0.15;
/// The share of misreads whose individual is known, but whose text no way of misreading explains.
pub const UNRELATED: f64 = 0.12;
/// How often a wrong label is listed beside the right one, and not in its place.
pub const LISTED_TWICE: f64 = 0.07;
/// The chance that a misread which had stopped comes back. Without it, any two
/// neighbours that are caught in turn would seem to be one animal.
pub const RECURRING: f64 = 0.1;
/// A first record is made with the tag in hand, so its chance of a misread is multiplied by this.
pub const FIRST_RECORD: f64 = 0.5;
/// A cap on the likelihood ratio of "new" in the recapture column. People often mark a misread tag as new, since they
/// can't find it on their list.
pub const NEWEST: f64 = 4.0;

// What right labels look like.

/// This share of right labels look like misreads of others: stems, replacements and stray tags.
pub const ODD_LABELS: f64 = 0.01;
/// A label is compared with this many labels of its series on each side.
pub const NEIGHBOURS: usize = 3;
/// At this many further individuals for each label, the odds are even that labels are shared on purpose.
pub const SHARED_ON_PURPOSE: f64 = 0.35;
/// The odds of sharing on purpose grow as this power of the number of further individuals. So one shared label in ten
/// is still a suspect, but a table that uses every second tag again does not fill the report.
pub const SHARING_POWER: i32 = 4;
/// Sharing is also measured among this many labels on each side, since ear tags may be used again
/// where transponders are not.
pub const STRETCH: usize = 50;
/// The most tags that are made or given out twice by accident, for each error that looks the same.
pub const TWIN_TAGS: f64 = 0.3;

// Learning from few records.

/// A prior counts as this many observations, so it matters only in a small table.
pub const PRIOR_COUNT: f64 = 5.0;
/// A value's frequency at a visit is smoothed toward its frequency in the table, which counts as this many records.
pub const VISIT_PRIOR_COUNT: f32 = 20.0;
/// Up to this many odd cases may be the errors that we are looking for. Only more than that show a habit.
pub const COINCIDENCE: f64 = 2.0;
/// The prior chance of an uncommon event: a mistyped value, a shared label, or two records of an individual at one
/// time. A gap is also called odd if less than this share of gaps are as long.
pub const UNCOMMON: f64 = 0.05;
/// The prior chance that an individual is seen again at the next time. Each longer bin of gaps multiplies it by this again.
pub const NEXT_TIME: f64 = 0.3;

// Thresholds.

/// Values disagree if their match weight is less than this.
pub const ODD_VALUES: f64 = 0.3;
/// A label with no conflict and no probable right label is a suspect only if its odds are this many
/// times the rate of errors.
pub const TELLING: f64 = 5.0;
/// If the odds between two explanations are less than this, the report says that the table can't tell which is true.
pub const TOO_CLOSE: f64 = 8.0;
/// Up to this share of a column's values may be exceptions: words among numbers, or decimals among whole numbers.
pub const STRAY_VALUES: f64 = 0.1;
/// A step between two measurements is small if less than this share of the column's values lie between them. Two values
/// that are drawn at random mostly lie farther apart.
pub const SMALL_STEP: f64 = 0.25;
/// A placeholder has at least this many times as many individuals as the label at the 90th percentile.
pub const PLACEHOLDER: usize = 8;

// Readings and their list.

/// The prior number of strangers for each reading with a slip. With a table of readings, the number is learned.
pub const STRANGERS: f64 = 0.1;
/// The number of readings in the wrong group, for each reading with a slip.
pub const MISPLACED: f64 = 0.3;
/// Where each label should be read once, this share are read again.
pub const READ_AGAIN: f64 = 0.01;
/// The prior rates count as this many slips, with strangers in proportion.
pub const RATE_PRIOR: f64 = 3.0;
/// A cap on the learned share of rows that have a slip.
pub const MOST_SLIPS: f64 = 0.05;
/// With at least this many readings, the list may be the wrong one if most are not on it.
pub const MANY_READINGS: usize = 20;
