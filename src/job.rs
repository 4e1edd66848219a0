//! All that halfturn does, as functions. The command, the Python package and the
//! web page only translate to these.
//!
//! | job | answers |
//! |---|---|
//! | [`count`] | how many cards a set needs, and how many labels each class has |
//! | [`list`] | which labels those are |
//! | [`check`] | which labels in use can be taken for each other |
//! | [`suspects`] | which records are wrongly labelled, and what their labels should be |
//! | [`resolve`] | which label a reading was |
//! | [`preview`] | which columns and worksheets a file has |
//! | [`sheet`] | labels or cards, as PDF or SVG |
//! | [`explain`] | the puzzle in pictures |
//!
//! A job takes a request, whose settings are named and spelled as the command's
//! flags are, and a list to which it adds its [`Warning`]s. A report serialises to
//! the JSON that the command prints. No job opens a file or prints: see [`Input`].
//!
//! ```
//! use halfturn::job::{self, Check, Source};
//!
//! let tags = Source::labels(["886", "101", "988"]);
//! let audit = job::check(Check::new(tags), &mut Vec::new())?;
//! assert_eq!(Vec::from_iter(audit.pairs().map(|pair| [pair.a(), pair.b()])), [["886", "988"]]);
//! # Ok::<(), halfturn::Error>(())
//! ```

#[macro_use]
mod settings;

mod check;
mod count;
mod csv;
mod explain;
mod list;
mod preview;
mod resolve;
mod set;
mod sheet;
mod source;
mod suspects;

pub use check::{Audit, Check, Pair, check};
pub use count::{Counts, count};
pub use explain::{Explain, Explanation, explain};
pub use list::{List, Listing, list};
pub use preview::preview;
pub use resolve::{Answer, Resolve, Resolver, resolve};
pub use set::{Set, glyph_table};
pub use sheet::{Pages, Sheet, sheet, stocks};
pub use source::Source;
pub use suspects::{Findings, Suspect, Suspects, suspects, suspects_with_progress};

pub use crate::audit::candidates::{Candidate, Status};
pub use crate::audit::misreading::How;
pub use crate::audit::suspects::Level;
pub use crate::draw::stock::Stock;
pub use crate::table::{Excerpt, ExcerptRow, Input, Place};
pub use crate::warning::Warning;

/// The licence of the font that sheets and pictures embed, which goes with any copy of it.
pub const FONT_LICENSE: &str = include_str!("../LICENSE-DEJAVU");
