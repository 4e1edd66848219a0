//! Which label of a list each reading is. `docs/resolve.md` gives the method.
//!
//! | module | its step |
//! |---|---|
//! | `list` | the labels that exist, each in its group |
//! | `search`, `density` | the labels that one reading could be, and the chance that it is none of them |
//! | `tally` | how often each label was read, in a whole table of readings |
//! | `values` | how a reading's row compares with the list's |
//! | `cases` | the readings that may be wrong, with their candidates |
//! | `learning` | how common slips and strangers are, and which reading gets a label that nobody read |
//! | `outcome`, `ranking`, `status` | the status and the ranked candidates of each reading |

mod cases;
mod density;
mod learning;
mod list;
mod outcome;
mod ranking;
mod search;
mod status;
mod tally;
mod values;

pub use cases::{Case, Readings};
pub use list::{Among, List};
pub use outcome::Reconciliation;
pub use search::Search;
pub use status::Status;
