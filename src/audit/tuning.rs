//! Every value of the models of `suspects` and `resolve` that was tuned, and not learned from the user's table.
//!
//! They were chosen on the tables that `docs/suspects.md` and `docs/resolve.md` name. The shares of the ways of
//! misreading are counts of documented errors, and stand in `misreading/shares.rs`.

// How labels go wrong.

/// The share of records at which an error begins. The learning starts as if one error had been seen in so many records.
pub const ERROR_RATE: f64 = 1.0 / 200.0;
/// A higher rate than this shows that the table is not what the model takes it for.
pub const HIGHEST_RATE: f64 = 1.0 / 50.0;
/// About this share of errors leave enough of a trace to be found, and so to be counted in the rate.
pub const FOUND: f64 = 0.6;
/// How often a misread is of an individual that is never recorded rightly.
pub const NEVER_RIGHT: f64 = 0.15;
/// How often it is of a known individual, but is no slip that can be traced.
pub const UNRELATED: f64 = 0.12;
/// How often a wrong label is listed beside the right one, and not in its place.
pub const LISTED_TWICE: f64 = 0.07;
/// The chance that a misread which had stopped comes back. Without it, any two
/// neighbours that are caught in turn would seem to be one animal.
pub const RECURRING: f64 = 0.1;
/// A first record is made with the tag in hand, so it is misread this much as often as a later one.
pub const FIRST_RECORD: f64 = 0.5;
/// A mark as new is never surer than this, since a misread tag that is on no list is often taken for a new one.
pub const NEWEST: f64 = 4.0;

// What right labels look like.

/// This share of right labels look like misreads of others: stems, replacements and stray tags.
pub const ODD_LABELS: f64 = 0.01;
/// A label is compared with so many of its series on each side.
pub const NEIGHBOURS: usize = 3;
/// With so many further individuals for each label, the sharing is as likely meant as not.
pub const SHARED_ON_PURPOSE: f64 = 0.35;
/// The odds that it is meant grow as this power of that number. So one shared label in ten is
/// still suspect, while a table that uses every other tag again gives no flood.
pub const SHARING_POWER: i32 = 4;
/// Sharing is also measured among so many labels on each side, since ear tags may be used again where transponders are not.
pub const STRETCH: usize = 50;
/// The most tags that are made or given out twice by accident, for each error that looks the same.
pub const TWIN_TAGS: f64 = 0.3;

// Learning from few records.

/// What is assumed counts for so many observations. It decides only in a small table.
pub const PRIOR_COUNT: f64 = 5.0;
/// A value's frequency at a visit is drawn toward that in the table by so many records.
pub const VISIT_PRIOR_COUNT: f32 = 20.0;
/// Up to so many cases may be the very errors that are looked for. Only more than these show a habit.
pub const COINCIDENCE: f64 = 2.0;
/// The chance of an uncommon event: that a value has a slip, that a label is shared, or that an
/// individual has two records at one time. The learning starts from it. A gap is odd if so few are as long.
pub const UNCOMMON: f64 = 0.05;
/// The learning starts as if an individual came back at the next time with this chance, and less by this factor at each longer gap.
pub const NEXT_TIME: f64 = 0.3;

// Where the lines are drawn.

/// Values whose match weight is less than this are at odds.
pub const ODD_VALUES: f64 = 0.3;
/// A label that is no conflict, and has no probable right label, is a suspect only if the evidence against it is this strong.
pub const TELLING: f64 = 5.0;
/// With less than these odds for one of two accounts, the table can't tell which holds.
pub const TOO_CLOSE: f64 = 8.0;
/// Up to this share of a column's values may be strays: words among numbers, or decimals among whole numbers.
pub const STRAY_VALUES: f64 = 0.1;
/// A measurement mostly moves past less than this share of its column's values. Two values that
/// are drawn at random mostly lie farther apart.
pub const SMALL_STEP: f64 = 0.25;
/// A placeholder stands on so many times as many individuals as nine labels in ten do.
pub const PLACEHOLDER: usize = 8;

// Readings and their list.

/// For each reading with a slip, so many are strangers. A table of readings corrects this.
pub const STRANGERS: f64 = 0.1;
/// For each reading with a slip, so many are in the wrong group.
pub const MISPLACED: f64 = 0.3;
/// Where each label should be read once, this share are read again.
pub const READ_AGAIN: f64 = 0.01;
/// The learning starts as if so many slips had been seen, with strangers in that proportion.
pub const RATE_PRIOR: f64 = 3.0;
/// No table is taken to have slips in a greater share of its rows.
pub const MOST_SLIPS: f64 = 0.05;
/// If most of so many readings miss the list, it may be the wrong one.
pub const MANY_READINGS: usize = 20;
