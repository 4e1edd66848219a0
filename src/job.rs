//! All that halfturn does, as functions. The command, the Python package and the
//! web page only translate to these.
//!
//! | job | answers |
//! |---|---|
//! | [`count`] | how many cards a set needs, and how many labels each class has |
//! | [`list`] | which labels those are |
//! | [`check`] | which labels in use can be taken for each other |
//! | [`suspects`] | which records are wrongly labelled, and what their labels should be |
//! | [`resolve`] | which label of a list each reading was, and the two tables joined |
//! | [`preview`] | which columns and worksheets a file has |
//! | [`sheet`] | labels or cards, as PDF or SVG |
//! | [`explain`] | the puzzle in pictures |
//!
//! A job takes a request, whose settings are named as the command's flags are, and a list to
//! which it adds its [`Warning`]s. A report serialises to the JSON that the command prints, and
//! its `report` is the text for people, in any [`Language`](crate::Language). No job opens a file
//! or prints: read the bytes into an [`Input`].
//!
//! ```
//! use halfturn::job::{self, Check, Input, Source};
//! use halfturn::{Language, Turn};
//!
//! let file = Input::bytes("tags.csv", std::fs::read("docs/samples/captures.csv")?);
//! let request = Check::new(Source::new([file]).column(["left"])).glyphs(Turn::print());
//! let mut warnings = Vec::new();
//! let audit = job::check(request, &mut warnings)?;
//! assert_eq!(Vec::from_iter(audit.pairs().map(|pair| [pair.a(), pair.b()])), [["886", "988"]]);
//! println!("{}", audit.report().text(Language::Chinese));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A request can also be deserialised, from one flat object of its settings. Those of the
//! labels in use stand in an object of their own, `issued`. Files are no part of it, and a key that is no setting is an error.
//!
//! ```
//! let request = serde_json::from_str(r#"{"items": ["1..999"], "only": "safe", "take": 3}"#)?;
//! let listing = halfturn::job::list(request, &mut Vec::new())?;
//! assert_eq!(Vec::from_iter(listing.labels()), ["1", "2", "3"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod settings;

mod check;
mod copy;
mod count;
mod csv;
mod explain;
mod list;
mod preview;
pub(crate) mod records;
mod resolve;
mod set;
mod sheet;
mod source;
mod summary;
mod suspects;

pub use check::{Audit, Check, Pair, check};
pub use count::{Counts, count};
pub use explain::{Explain, Explanation, explain};
pub use list::{List, Listing, list};
pub use preview::preview;
pub use resolve::{Answer, Finding, JoinedRow, Resolve, Resolver, resolve, resolve_with_progress};
pub use set::Set;
pub use sheet::{Pages, Sheet, sheet, stocks};
pub use source::Source;
pub use suspects::{Change, Findings, Suspect, Suspects, suspects, suspects_with_progress};

pub use crate::audit::misreading::How;
pub use crate::audit::misreading::candidates::Candidate;
pub use crate::audit::readings::Status;
pub use crate::audit::suspects::Level;
pub use crate::audit::when::DateOrder;
pub use crate::draw::sheet::Mark;
pub use crate::draw::stock::Stock;
pub use crate::table::{Excerpt, ExcerptRow, Input, Place};

/// Something that looks wrong, but does not stop a job.
///
/// Each job adds its warnings to a list that the caller holds, so they arrive
/// even when an error follows.
pub type Warning = crate::Message;

/// The licence of the font that sheets and pictures embed, which goes with any copy of it.
pub const FONT_LICENSE: &str = include_str!("../LICENSE-DEJAVU");
