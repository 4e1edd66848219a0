//! Corrections: the user's decisions about some records. Each selects records, and gives their right label.
//!
//! | module | its step |
//! |---|---|
//! | `conditions` | whether a record has a value in some column |
//! | `typed` | a label as it was typed, and whether it is one |
//! | `retyping` | what a spreadsheet makes of a cell |
//! | `spellings` | a label's records, even if a spreadsheet has retyped it |
//! | `apply` | from corrections to records |
//! | `select` | from records to the conditions of a correction |

mod apply;
mod conditions;
mod retyping;
mod select;
mod spellings;
mod typed;

pub use apply::{Applied, Decided, Matcher};
pub use conditions::Conditions;
pub use select::Selector;
pub use spellings::Spellings;
pub use typed::Typed;

/// Stands for a missing value or label. An empty cell can't, because it means "no condition".
pub const BLANK: &str = "(blank)";

/// One row of a file of corrections.
#[derive(Clone, Debug, Default)]
pub struct Correction {
    /// Which of the labels' columns it is about, from 0.
    pub column: usize,
    /// The label as it was written down.
    pub label: String,
    /// The conditions that select the records: each is a column's name and the value that it must have.
    pub conditions: Vec<(String, String)>,
    /// Among rows that are equal in every column, the first that is meant, from 1.
    pub nth: Option<usize>,
    /// The right label. It is empty until that is decided.
    pub correct: String,
    /// The user's note.
    pub why: String,
    /// The label that the search suggested.
    pub probably: String,
    /// How sure the search was.
    pub level: String,
    /// How many records it must select.
    pub records: Option<usize>,
    /// The search's evidence.
    pub reasons: String,
}
