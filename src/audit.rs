//! What can be found among labels in use.
//!
//! | module | finds | for the job |
//! |---|---|---|
//! | `pairs` | labels that turn into each other | `check` |
//! | `readings` | which label of a list each reading is | `resolve` |
//! | `suspects` | records whose label is wrong | `suspects` |
//! | `corrections` | the records that a correction selects | both of those |
//!
//! They share the rest:
//!
//! | module | holds |
//! |---|---|
//! | `misreading` | the one model of how a label is written down wrongly |
//! | `matching` | the evidence that two records give by their `--match` columns |
//! | `loose` | the cells that may hold a label which was not read |
//! | `when` | times and dates |
//! | `tuning` | every value that was tuned, and is not learned from the user's table |

pub mod corrections;
pub mod loose;
mod matching;
pub mod misreading;
pub mod pairs;
pub mod readings;
pub mod suspects;
pub mod threads;
mod tuning;
pub mod when;
