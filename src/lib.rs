//! Labels that read differently upside down.
//!
//! A card that says `0159` says `6510` when it is turned half way round. How
//! few cards show every number from 0000 to 9999?
//!
//! ```
//! use halfturn::{LabelSet, Turn};
//!
//! let set: LabelSet = "0000..9999".parse()?;
//! let census = set.census(&Turn::seven_segment())?;
//! assert_eq!(census.cards().to_string(), "8824");
//! # Ok::<(), halfturn::Error>(())
//! ```
//!
//! A [`Turn`] says what each glyph becomes. A [`LabelSet`] holds ranges and
//! patterns of any size. Its [`Census`] counts the labels of each [`Class`]
//! without walking them, and lists a [`Selection`] as [`Labels`], from any
//! place.
//!
//! A label is a string, so `0086` and `86` differ. Labels are ordered by
//! length, then by character, which for numbers is numeric order.
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | none | the model above, with three small dependencies |
//! | `jobs` | the module `job`: all that the program does, as functions, in English and Chinese |
//! | `cli` (default) | `jobs`, and the `halfturn` program |

mod automaton;
mod census;
mod classes;
mod count;
mod error;
mod labels;
mod message;
mod selection;
mod set;
mod text;
mod turn;

#[cfg(feature = "jobs")]
mod audit;
#[cfg(feature = "jobs")]
mod draw;
#[cfg(feature = "jobs")]
mod explain;
#[cfg(feature = "jobs")]
#[doc(hidden)]
pub mod front;
#[cfg(feature = "jobs")]
pub mod job;
#[cfg(feature = "jobs")]
mod number_format;
#[cfg(feature = "jobs")]
mod table;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use census::Census;
pub use count::Count;
pub use error::{Error, ErrorKind};
pub use labels::Labels;
#[cfg(feature = "jobs")]
pub use message::Language;
pub use message::Message;
pub use selection::{Class, Selection};
pub use set::LabelSet;
pub use turn::Turn;

#[cfg(all(doctest, feature = "jobs"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh.md")]
struct Readmes;

/// The most characters that a label may have.
pub const MAX_LABEL_LEN: usize = 1000;

/// Compares two labels: by length in characters, then by character.
///
/// ```
/// assert!(halfturn::label_order("99", "100").is_lt());
/// ```
pub fn label_order(a: &str, b: &str) -> std::cmp::Ordering {
    (a.chars().count(), a).cmp(&(b.chars().count(), b))
}
