//! The evidence that two records give by agreeing or differing in their `--match` columns.
//!
//! The terms are those of record linkage (Fellegi and Sunter). **m** is the chance that two records
//! of one individual agree, and **u** the chance that records of two individuals do.
//! The **match weight** is m / u: how many times as likely the values are for one individual as for two.
//!
//! | module | its step |
//! |---|---|
//! | `column` | codes a column as categories or as measurements |
//! | `comparisons` | compares two records, and finds u |
//! | `agreement` | learns m, and gives the match weight |

mod agreement;
mod column;
mod comparisons;

pub use agreement::{Agreement, GREATEST_WEIGHT, MatchWeight, RecordPair};
pub use column::{Column, Kind};
pub use comparisons::Comparisons;
